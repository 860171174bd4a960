export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString('en')} ${count === 1 ? one : many}`;
}

export function listed(items: readonly string[]): string {
  return new Intl.ListFormat('en').format(items);
}
