import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { worksheetMarkup } from '../../../maths/worksheet/sheet.ts';
import { WORKSHEET_CSS } from '../../../maths/worksheet/style.ts';
import { type Level, LEVELS, makeWorksheet } from '../../../maths/worksheet/worksheet.ts';
import { Button } from '../../../ui/button.tsx';
import { Page } from '../../../ui/dialog.tsx';
import { toElement } from '../../../ui/figure.tsx';
import { freshSeed } from '../../../ui/play/rules-session.ts';
import { useSay, useServices } from '../../../ui/services.ts';
import { Stepper } from '../../../ui/stepper.tsx';
import { useWatched } from '../../../ui/watched.ts';
import type { Subject } from './subjects.ts';
import './worksheet.css';

const COUNTS = [5, 10, 15, 20, 30, 40, 50];
const USUAL_COUNT = 20;
const SIDES = ['problems', 'key'] as const;
/** The sheet shows its seed, which should be short enough to type into the command. */
const SEEDS = 1_000_000;

const newSeed = (): number => freshSeed() % SEEDS;

/** Sets up a worksheet beside a preview. Printing, from here or from the browser's menu, prints the sheet alone. */
export function WorksheetMaker({ subject, onBack }: { subject: Subject; onBack: () => void }): JSX.Element {
  const say = useSay();
  const { text, picture } = useServices();
  const { zoom } = useWatched(picture);
  const [count, setCount] = useState(USUAL_COUNT);
  const [level, setLevel] = useState<Level>('grade');
  const [seed, setSeed] = useState(newSeed);
  const [side, setSide] = useState<(typeof SIDES)[number]>('problems');

  useLayoutEffect(() => {
    const { classList } = document.documentElement;
    classList.add('printing');
    return () => classList.remove('printing');
  }, []);

  const { found, preview, printout } = useMemo(() => {
    const skills = subject.skills.map(({ id }) => id);
    const standard = subject.kind === 'standard' && { standard: subject.id };
    const sheet = makeWorksheet({ skills, count, level, seed, ...standard }, text);
    const markup = worksheetMarkup(sheet, text);
    return { found: sheet.problems.length, preview: toElement(markup), printout: toElement(markup) };
  }, [count, level, seed, text]);

  return (
    <>
      <style>{WORKSHEET_CSS}</style>
      <Page name="practice/worksheet" class="wide" title={say(subject.title)} onBack={onBack}>
        <div class="sheet-maker">
          <div
            class={`preview preview-${side}`}
            role="img"
            aria-label={say('sheet.preview')}
            style={{ '--zoom': zoom }}
          >
            <div aria-hidden="true">{preview}</div>
          </div>
          <div class="menu">
            <Stepper
              amount
              label={say('sheet.count')}
              options={COUNTS}
              value={count}
              describe={(number) => say('number', { number })}
              onChange={setCount}
            />
            <Stepper
              label={say('sheet.level')}
              options={LEVELS}
              value={level}
              describe={(name) => say(`sheet.level.${name}`)}
              onChange={setLevel}
            />
            <Stepper
              label={say('sheet.side')}
              options={SIDES}
              value={side}
              describe={(name) => say(`sheet.side.${name}`)}
              onChange={setSide}
            />
            <Button class="blue" onPress={() => setSeed(newSeed())}>
              {say('sheet.new')}
            </Button>
            <Button class="green" first onPress={() => window.print()}>
              {say('sheet.print')}
            </Button>
            <p class="words" role="status">
              {found < count ? say('sheet.fewer', { found }) : say('sheet.with-key')}
            </p>
          </div>
        </div>
      </Page>
      <div class="printout">{printout}</div>
    </>
  );
}
