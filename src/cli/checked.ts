interface Problem {
  line: number;
  message: string;
}

export interface Checked {
  /** What `check --json` prints. Scripts rely on its shape. */
  report: { kind: 'level' | 'questions' | 'roster'; problems: Problem[] } & Record<string, unknown>;
  usable: boolean;
  /** What to say after the problems. */
  summary: string;
}
