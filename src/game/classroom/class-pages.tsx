import type { JSX } from 'preact';
import { useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { Work } from '../../formats/class/assignment.ts';
import type { ClassReport } from '../../formats/class/class.ts';
import type { QuestionPack } from '../../formats/questions.ts';
import { useSay, useServices } from '../ui/services.ts';
import { Assignments } from './assign/assignments.tsx';
import type { Draft } from './assign/draft.ts';
import { Fetching, useFetched } from './fetched.tsx';
import { Lessons } from './lessons/index.ts';
import { type Keyholder, Frame } from './frame.tsx';
import { byName } from './names.ts';
import { goTo, linkTo, type Place, type Shelf } from './places.ts';
import { Pupils } from './pupils/pupils.tsx';
import { Comparison, Exports, Overview, PupilPage, StandardsGrid } from './reports/index.ts';
import { Settings } from './settings.tsx';
import type { ClassSource, Outcome } from './source.ts';
import { Notice, PrintButton } from './widgets/index.ts';

/** The sample's classes can only be read. */
export type ClassReader = Pick<ClassSource, 'list' | 'report'>;

const REPORTS = ['overview', 'grid', 'pupil', 'compare', 'assignments', 'lessons'] as const;
type OwnPage = 'hand-ins' | 'cards';
type Tab = (typeof REPORTS)[number] | OwnPage | 'students' | 'export' | 'settings';

/** On paper, "just now" needs a date beside it. */
const DATED: Tab[] = ['overview', 'grid', 'pupil', 'compare', 'assignments', 'hand-ins'];
const WHEN = { year: 'numeric', month: 'long', day: 'numeric', hour: 'numeric', minute: '2-digit' } as const;

interface Props {
  shelf: Shelf;
  classId: string;
  place: Place;
  source: ClassSource | ClassReader;
  keyholder?: Keyholder;
  refreshMs?: number;
  putPack?: (id: string, pack: QuestionPack) => Outcome;
  /** How work reaches a class on this shelf. */
  ownPage?: { name: OwnPage; draw: (report: ClassReport, onChanged: () => void) => JSX.Element };
  ownSettings?: (report: ClassReport) => JSX.Element;
}

async function everyReport(source: ClassReader, firstId: string): Outcome<ClassReport[]> {
  const listed = await source.list();
  if (!listed.ok) return listed;
  const reports: ClassReport[] = [];
  for (const id of new Set([firstId, ...listed.value.map((label) => label.id)])) {
    const report = await source.report(id);
    if (!report.ok) return report;
    reports.push(report.value);
  }
  return { ok: true, value: reports };
}

function AllClasses({ source, classId }: Pick<Props, 'source' | 'classId'>): JSX.Element {
  const reports = useFetched(() => everyReport(source, classId));
  return reports.value ? <Comparison reports={reports.value} /> : <Fetching of={reports} />;
}

/** One class, with the tabs among its pages. */
export function ClassPages(props: Props): JSX.Element {
  const { shelf, classId, place, keyholder, ownPage, ownSettings, putPack } = props;
  const say = useSay();
  const fetched = useFetched(() => props.source.report(classId), props.refreshMs);
  const [draft, setDraft] = useState<Draft | null>(null);
  const { value: listed, refresh } = fetched;
  const { locale } = useServices();
  const report = useMemo(
    () => listed && { ...listed, pupils: byName(listed.pupils, locale) },
    [listed, locale],
  );
  const source = 'create' in props.source ? props.source : null;
  const simulated = shelf === 'sample';
  const tabs: Tab[] = ownPage
    ? [...REPORTS, ownPage.name, 'students', 'export', 'settings']
    : [...REPORTS, 'export'];
  const tab = tabs.find((name) => name === place.page) ?? 'overview';
  const link = (page: Tab, detail: string | null = null): string => linkTo(shelf, classId, page, detail);
  const pupilLink = (id: string): string => link('pupil', id);

  useLayoutEffect(() => {
    if (report) refresh();
    return () => void (tab === 'assignments' && setDraft(null));
  }, [tab]);

  function onAssign(work: Work, pupils: string[] | null): void {
    setDraft({ work, pupils });
    goTo(shelf, classId, 'assignments');
  }
  function onAssigned(): void {
    setDraft(null);
    refresh();
  }
  const next = (text: string, page: Tab): JSX.Element => (
    <div class="no-print">
      <Notice>
        {text} <a href={link(page)}>{say('class.next.go', { page: { key: `class.tab.${page}` } })}</a>
      </Notice>
    </div>
  );

  function page(shown: ClassReport): JSX.Element | null | undefined {
    const [first] = shown.pupils;
    const assigning = source ? { onAssign } : {};
    if (!first && ['overview', 'grid', 'pupil'].includes(tab))
      return next(say('class.next.students'), 'students');
    switch (tab) {
      case 'overview':
        if (shown.pupils.some((pupil) => pupil.heard !== null))
          return <Overview report={shown} pupilLink={pupilLink} {...assigning} />;
        if (shelf === 'server') return next(say('class.next.joining'), 'cards');
        return shown.assignments.length === 0
          ? next(say('class.next.assign'), 'assignments')
          : next(say('class.next.hand-ins'), 'hand-ins');
      case 'grid':
        return <StandardsGrid report={shown} pupilLink={pupilLink} />;
      case 'pupil':
        return first && <PupilPage report={shown} pupil={place.detail ?? first.id} pupilLink={pupilLink} />;
      case 'compare':
        return <AllClasses source={props.source} classId={classId} />;
      case 'assignments':
        return (
          <Assignments
            report={shown}
            source={source}
            draft={draft}
            onChanged={onAssigned}
            putPack={putPack}
          />
        );
      case 'lessons':
        return <Lessons dungeon={place.detail} lessonLink={(id) => link('lessons', id)} {...assigning} />;
      case 'export':
        // A spreadsheet keeps the roster's order, so that a column can be pasted into a grade book.
        return <Exports report={listed ?? shown} simulated={simulated} />;
      case 'students':
        return (
          source && (
            <Pupils report={shown} source={source} linkToPupil={pupilLink} onChanged={refresh}>
              {shown.assignments.length === 0 &&
                (shelf === 'server'
                  ? next(say('class.next.cards'), 'cards')
                  : next(say('class.next.assign'), 'assignments'))}
            </Pupils>
          )
        );
      case 'settings':
        return (
          source && (
            <Settings report={shown} source={source} onChanged={refresh} onRemoved={() => goTo(shelf)}>
              {ownSettings?.(shown)}
            </Settings>
          )
        );
      case 'cards':
      case 'hand-ins':
        return ownPage?.draw(shown, refresh);
    }
  }

  const up = simulated ? undefined : { label: say('class.list.title'), link: linkTo(shelf) };
  if (!report) {
    return (
      <Frame
        name={fetched.error ? 'missing' : 'waiting'}
        title={say(`class.home.${shelf}`)}
        up={up}
        keyholder={keyholder}
      >
        <Fetching of={fetched} />
      </Frame>
    );
  }
  const aside = (
    <>
      {simulated && <span class="class-tag is-stamp">{say('class.simulated-note')}</span>}
      {DATED.includes(tab) && !simulated && (
        <span class="print-only class-quiet">
          {say('class.as-of', { when: new Date(report.now).toLocaleString(locale, WHEN) })}
        </span>
      )}
      <span class="class-push">
        <PrintButton />
      </span>
    </>
  );
  return (
    <Frame name={tab} step={place.detail} title={report.name} up={up} keyholder={keyholder} aside={aside}>
      <nav class="class-tabs no-print" aria-label={say('class.tabs')}>
        {tabs.map((name) => (
          <a key={name} href={link(name)} aria-current={name === tab ? 'page' : undefined}>
            {say(`class.tab.${name}`)}
          </a>
        ))}
      </nav>
      <Fetching of={fetched} />
      {page(report)}
    </Frame>
  );
}
