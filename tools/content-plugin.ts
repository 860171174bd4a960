import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';
import manifest from '../package.json' with { type: 'json' };
import { buildArtPack } from './art/build.ts';
import { buildArtCss } from './art/css.ts';
import { buildIcons } from './art/icons.ts';
import { MESSAGE_PACKS } from './message-packs.ts';
import { buildModelPack } from './model-pack.ts';
import { buildQuestPack } from './quest-pack.ts';
import { buildQuestionBank } from './quiz-pack.ts';
import { readSampleClasses } from './sample-classes.ts';
import { buildSoundPack } from './sound-pack.ts';

const PACKS: Record<string, () => unknown> = {
  'title-art': () => buildArtPack('title'),
  'quest-art': () => buildArtPack('quest'),
  quest: buildQuestPack,
  'maze-art': () => buildArtPack('maze'),
  'quiz-art': () => buildArtPack('quiz'),
  'party-art': () => buildArtPack('party'),
  guesser: () => buildModelPack('guesser'),
  artist: () => buildModelPack('artist'),
  'sample-classes': readSampleClasses,
  questions: buildQuestionBank,
  sound: buildSoundPack,
  ...MESSAGE_PACKS,
};

/** Turns content/ into hashed packs, icons and the interface's art, and tells the app what they are called. */
export function contentPlugin(): Plugin {
  const packFiles: Record<string, string> = {};
  const modules: Record<string, () => string> = {
    'virtual:art.css': buildArtCss,
    'virtual:release': () =>
      `export const version = ${JSON.stringify(manifest.version)}, packFiles = ${JSON.stringify(packFiles)};`,
  };
  return {
    name: 'fortune-hunter-content',
    buildStart() {
      for (const [name, build] of Object.entries(PACKS)) {
        const source = JSON.stringify(build());
        const fileName = `packs/${name}-${createHash('sha256').update(source).digest('hex').slice(0, 12)}.json`;
        packFiles[name] = fileName;
        this.emitFile({ type: 'asset', fileName, source });
      }
      for (const [fileName, source] of Object.entries(buildIcons()))
        this.emitFile({ type: 'asset', fileName, source });
    },
    resolveId: (id) => (Object.hasOwn(modules, id) ? `\0${id}` : null),
    load: (id) => (id.startsWith('\0virtual:') ? modules[id.slice(1)]?.() : null),
  };
}
