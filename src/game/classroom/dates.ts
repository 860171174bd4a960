/** Such as "March 4". */
export function monthAndDay(time: number, locale: string): string {
  return new Date(time).toLocaleDateString(locale, { month: 'long', day: 'numeric' });
}
