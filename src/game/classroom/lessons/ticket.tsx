import type { JSX } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import type { Problem } from '../../maths/problem.ts';
import { tellingMistakes } from '../../maths/response.ts';
import { printed, span } from '../../maths/worksheet/print.ts';
import { questionMarkup } from '../../maths/worksheet/question.ts';
import { toElement } from '../../ui/figure.tsx';
import { useSay, useServices } from '../../ui/services.ts';
import { responseMarkup } from '../reports/example.tsx';
import { Heads } from '../reports/parts.tsx';
import { Table } from '../widgets/index.ts';

/** The CSS pixels that slips may fill on Letter or A4 paper, with a little to spare. */
const PAGE_HEIGHT = 9.6 * 96;

/** The answers, and the wrong answers that each point to one mistake. */
export function TicketKey({ problems, number }: { problems: Problem[]; number: number }): JSX.Element {
  const say = useSay();
  const { text } = useServices();
  const title = say('lesson.key', { number });
  return (
    <>
      <h4>{title}</h4>
      <Table label={title} class="lesson-small lesson-key">
        <Heads
          names={['lesson.key.problem', 'report.example.right', 'lesson.key.if'].map((key) => say(key))}
        />
        <tbody>
          {problems.map((problem, place) => (
            <tr>
              <th scope="row">
                {say('lesson.key.numbered', { number: place + 1, skill: { key: `skill.${problem.skill}` } })}
              </th>
              <td class="report-right">
                {toElement(responseMarkup(problem, problem.answer, text))}
                {'unit' in problem.entry &&
                  problem.entry.unit &&
                  toElement(span('', ...printed(problem.entry.unit, text)))}
              </td>
              <td>
                {problem.slips
                  .filter(({ mistake }) => tellingMistakes(problem).includes(mistake))
                  .map(({ mistake, response }) => (
                    <div class="lesson-sign">
                      <div class="report-wrong">{toElement(responseMarkup(problem, response, text))}</div>
                      {say(`mistake.${mistake}.name`)}
                    </div>
                  ))}
              </td>
            </tr>
          ))}
        </tbody>
      </Table>
    </>
  );
}

/** As many slips as fit a page. The screen shows one, at the size that it has on paper. */
export function Slips({ problems, title }: { problems: Problem[]; title: string }): JSX.Element {
  const say = useSay();
  const { text } = useServices();
  const questions = problems.map((problem, place) => questionMarkup(problem, place, text));
  const isWide = questions.some(({ attributes }) => String(attributes.class).includes('ws-wide'));
  const page = useRef<HTMLElement>(null);
  const [copies, setCopies] = useState(1);
  useLayoutEffect(() => {
    const height = page.current?.querySelector('.lesson-slip')?.clientHeight || PAGE_HEIGHT;
    setCopies(Math.max(1, Math.floor(PAGE_HEIGHT / height)));
  }, [problems]);
  return (
    <section ref={page} class="class-card lesson-slips">
      <h2 class="no-print">{say('lesson.slips')}</h2>
      {Array.from({ length: copies }, (_, copy) => (
        <div class={`worksheet lesson-slip ${isWide ? 'is-wide' : ''} ${copy > 0 ? 'print-only' : ''}`}>
          <p class="ws-lines">
            <span class="ws-line">
              {say('worksheet.name')}
              <span class="ws-blank" />
            </span>
            <span>{title}</span>
          </p>
          <ol>{questions.map(toElement)}</ol>
        </div>
      ))}
    </section>
  );
}
