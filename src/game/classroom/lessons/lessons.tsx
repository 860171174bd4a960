import type { JSX } from 'preact';
import { questPackSchema } from '../../../formats/quest-content.ts';
import { campaignOf } from '../../quest/rules/content.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { useLoaded } from '../../ui/use-loaded.ts';
import { ReportPage } from '../reports/parts.tsx';
import type { OnAssign } from '../reports/props.ts';
import { Button, Card, Notice } from '../widgets/index.ts';
import { LessonPlan } from './plan.tsx';
import { plansOf, type Plan } from './plans.ts';

/** The address of a dungeon's plan, or of the list of them. */
type LessonLink = (dungeon: string | null) => string;

interface Props {
  dungeon: string | null;
  lessonLink: LessonLink;
  onAssign?: OnAssign | undefined;
}

function PlanList({ plans, lessonLink }: { plans: Plan[]; lessonLink: LessonLink }): JSX.Element {
  const say = useSay();
  return (
    <Card title={say('lesson.all')}>
      <p>{say('lesson.all.about')}</p>
      <ol class="class-columns lesson-list">
        {plans.map(({ dungeon }) => (
          <li class={`report-tile class-stack lesson-of-${dungeon}`}>
            <h3>
              <a href={lessonLink(dungeon)}>
                {say('lesson.open', {
                  dungeon: { key: `dungeon.${dungeon}` },
                  topic: { key: `dungeon.${dungeon}.topic` },
                })}
              </a>
            </h3>
            <p>{say(`plan.${dungeon}.title`)}</p>
            <p class="class-quiet">{say(`plan.${dungeon}.aim`)}</p>
          </li>
        ))}
      </ol>
      <p class="class-quiet">{say('lesson.credit')}</p>
    </Card>
  );
}

/** One dungeon's lesson plan, or the list of all six. */
export function Lessons({ dungeon, lessonLink, onAssign }: Props): JSX.Element {
  const say = useSay();
  const { packs } = useServices();
  const loading = useLoaded(async () => plansOf(campaignOf(await packs.load('quest', questPackSchema))));
  if (loading.failed) {
    return (
      <Notice kind="bad">
        {say('lesson.failed')} <Button onPress={loading.retry}>{say('lesson.retry')}</Button>
      </Notice>
    );
  }
  if (!loading.value) return <Notice>{say('lesson.loading')}</Notice>;
  const plan = loading.value.find((other) => other.dungeon === dungeon);
  if (!plan) return <PlanList plans={loading.value} lessonLink={lessonLink} />;
  return (
    <ReportPage>
      <p class="no-print">
        <a href={lessonLink(null)}>{say('lesson.back')}</a>
      </p>
      <LessonPlan key={plan.dungeon} plan={plan} onAssign={onAssign} />
    </ReportPage>
  );
}
