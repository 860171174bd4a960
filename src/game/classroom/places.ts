const SHELVES = ['sample', 'device', 'server'] as const;
/** Where classes are kept. */
export type Shelf = (typeof SHELVES)[number];

/** What `#/class/SHELF/CLASS/PAGE/DETAIL` names. Any part may be the last. */
export interface Place {
  shelf: Shelf | null;
  classId: string | null;
  page: string | null;
  detail: string | null;
}

export function placeOf(part: string | null): Place {
  const [shelf, classId, page, detail] = (part ?? '').split('/');
  return {
    shelf: SHELVES.find((name) => name === shelf) ?? null,
    classId: classId || null,
    page: page || null,
    detail: detail || null,
  };
}

type Steps = [shelf?: Shelf, ...rest: (string | null)[]];

export function linkTo(...steps: Steps): string {
  return ['#/class', ...steps].filter(Boolean).join('/');
}

export function goTo(...steps: Steps): void {
  location.hash = linkTo(...steps);
}
