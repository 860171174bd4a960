import { readdirSync, readFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import type { ArtPack } from '../../src/formats/art.ts';
import { CACHE_FOLDER, cached, hashFiles, pipelineFiles } from './cache.ts';
import { parsePalette } from './palette.ts';
import { ART_FOLDER, blaming } from './source.ts';
import { buildSprites, inputsOf, sidecarOf, type Source, SOURCE_ENDING } from './sprite.ts';

interface BuildOptions {
  root?: string;
  cache?: string;
  /** Builds only the sources whose names match. */
  only?: RegExp;
}

export function buildArtPack(pack: string, options: BuildOptions = {}): ArtPack {
  const { root = ART_FOLDER, cache = CACHE_FOLDER, only } = options;
  const paletteFile = join(root, 'palette.json');
  const palette = blaming(paletteFile, () => parsePalette(readFileSync(paletteFile, 'utf8')));
  const pipeline = hashFiles([...pipelineFiles(), paletteFile]);

  const sprites: ArtPack['sprites'] = {};
  for (const source of listSources(root, pack)) {
    if (only && !only.test(source.name)) continue;
    const key = hashFiles(inputsOf(source), pipeline + source.name);
    for (const [name, sprite] of Object.entries(cached(cache, key, () => buildSprites(source, palette)))) {
      if (Object.hasOwn(sprites, name))
        throw new Error(`${source.file}: another source also makes "${name}".`);
      sprites[name] = sprite;
    }
  }
  return { palette, sprites };
}

function listSources(root: string, pack: string): Source[] {
  const folder = join(root, pack);
  const paths = readdirSync(folder, { recursive: true, encoding: 'utf8' }).sort();
  const sidecars = paths.filter((path) => path.endsWith('.svg')).map(sidecarOf);
  const stray = paths.find(
    (path) => path.endsWith('.json') && !SOURCE_ENDING.test(path) && !sidecars.includes(path),
  );
  if (stray) throw new Error(`${join(folder, stray)}: this sidecar has no drawing beside it.`);
  return paths
    .filter((path) => SOURCE_ENDING.test(path))
    .map((path) => ({
      root,
      file: join(folder, path),
      name: path.replace(SOURCE_ENDING, '').replaceAll(sep, '/'),
    }));
}
