import type { JSX } from 'preact';
import type { ClassReport } from '../../formats/class/class.ts';
import { useSay, useServices } from '../ui/services.ts';
import { ClassPages, type ClassReader } from './class-pages.tsx';
import { Fetching, useFetched } from './fetched.tsx';
import { Frame } from './frame.tsx';
import type { Place } from './places.ts';
import { loadSampleClasses } from './reports/index.ts';
import { refusal } from './source.ts';

function readerOf(classes: ClassReport[]): ClassReader {
  return {
    list: async () => ({
      ok: true,
      value: classes.map(({ id, name, pupils }) => ({ id, name, pupils: pupils.length })),
    }),
    async report(classId) {
      const value = classes.find(({ id }) => id === classId);
      return value ? { ok: true, value } : refusal('class.refusal.not-found');
    },
  };
}

export function SampleShelf({ place }: { place: Place }): JSX.Element {
  const say = useSay();
  const { packs } = useServices();
  const classes = useFetched(async () => ({ ok: true, value: await loadSampleClasses(packs) }));
  const classId = place.classId ?? classes.value?.[0]?.id;
  if (!classes.value || !classId) {
    return (
      <Frame name="waiting" title={say('class.home.sample')}>
        <Fetching of={classes} />
      </Frame>
    );
  }
  return (
    <ClassPages
      key={classId}
      shelf="sample"
      classId={classId}
      place={place}
      source={readerOf(classes.value)}
    />
  );
}
