import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Preview } from '../../../../formats/question-file/importer.ts';
import type { Problem } from '../../../../formats/question-file/problems.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { type Say, useSay } from '../../../ui/services.ts';
import { Stepper } from '../../../ui/stepper.tsx';
import type { ImportLink } from './import-link.ts';
import { Pager } from './pager.tsx';
import { useAsked } from './use-asked.ts';

const PROBLEMS_A_PAGE = 3;

export function placeOf({ line, sheet }: Problem, format: Preview['format'], say: Say): string {
  const isSheet = format === 'sheet' || format === 'kahoot' || format === 'blooket';
  // An editor shows line numbers with no grouping.
  if (sheet !== undefined) return say('packs.on-sheet', { sheet, line: String(line) });
  return say(isSheet ? 'packs.on-row' : 'packs.on-line', { line: String(line) });
}

/** The pages that a jump can land on, so that no page is more than about a hundred presses away. */
function landings(pages: number): number[] {
  const stride = Math.max(10, Math.ceil(Math.sqrt(pages) / 10) * 10);
  return Array.from({ length: Math.ceil(pages / stride) }, (_, i) => i * stride);
}

interface Props {
  link: ImportLink;
  preview: Preview;
  onBack: () => void;
}

/** Everything that an import leaves out, with its place, cause and cure. */
export function Problems({ link, preview, onBack }: Props): JSX.Element {
  const say = useSay();
  const [page, setPage] = useState(0);
  const pages = Math.ceil(preview.problemCount / PROBLEMS_A_PAGE);
  const jumps = landings(pages);
  const problems = useAsked(
    () => link.ask((importer) => importer.problems(page * PROBLEMS_A_PAGE, PROBLEMS_A_PAGE)),
    [page],
  );
  return (
    <Page
      name="quiz/pack-problems"
      class="wide packs tall"
      title={say('packs.problems-title')}
      busy={problems.stale}
      onBack={onBack}
    >
      <div class="menu">
        <Pager label={say('packs.page')} count={pages} place={page} onChange={setPage} />
        {jumps.length > 1 && (
          <Stepper
            label={say('packs.jump')}
            options={jumps}
            value={jumps.filter((first) => first <= page).pop() ?? 0}
            describe={(first) => say('packs.landing', { page: first + 1 })}
            onChange={setPage}
          />
        )}
        {pages < 2 && <Button onPress={onBack}>{say('back')}</Button>}
      </div>
      <ul class="pack-problems" aria-live="polite">
        {problems.value?.map((problem, i) => (
          <li key={i} class="plate">
            <p class="pack-place">
              <b>{placeOf(problem, preview.format, say)}</b> {problem.excerpt}
            </p>
            <p>{say(problem.message)}</p>
          </li>
        ))}
      </ul>
    </Page>
  );
}
