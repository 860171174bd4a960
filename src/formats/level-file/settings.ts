import type { Direction } from '../../engine/core/grid.ts';
import type { Level } from '../level.ts';
import { BASE_POWER, type QuestCatalog } from '../quest-content.ts';
import { Names, spoken, wordsOf } from './names.ts';
import { DIRECTION_NAMES } from './passage-marks.ts';
import { phrasesOf, wholeNumber } from './phrases.ts';
import { quoted, type Problems } from './problems.ts';
import type { Line, Sections } from './sections.ts';

/** Everything that a level may name. */
export type Vocabulary = QuestCatalog & { skills: Record<string, { tiers: number }> };

type Settings = Pick<Level, 'id' | 'name' | 'theme' | 'skills' | 'tier' | 'goal' | 'wanderers' | 'facing'>;

const FORMAT = 1;
const MAX_GOAL = 999;
export const MAX_NAME = 60;
const UNTITLED = 'untitled';

/** With no goal given, this share of the fighting is enough, so that not every room has to be cleared. */
const GOAL_SHARE = 0.75;

/** A setting left blank counts as left out. */
function filled(setting: Line | undefined): Line | undefined {
  return setting?.text ? setting : undefined;
}

/** Whether this reader knows the file's format. If not, nothing else in the file can be trusted. */
export function checkFormat({ settings }: Sections, problems: Problems): boolean {
  const setting = filled(settings.format);
  if (!setting) return true;
  const format = Number(setting.text);
  if (format === FORMAT) return true;
  const code = format > FORMAT ? 'newer-format' : 'bad-format';
  problems.add(setting.line, code, { typed: quoted(setting.text), known: FORMAT });
  return false;
}

export function idFrom(name: string): string {
  return wordsOf(name.replace(/['’]/g, '')).join('-') || UNTITLED;
}

export function topTier(ids: string[], { skills }: Vocabulary): number {
  return Math.max(...ids.map((id) => skills[id]?.tiers ?? 1));
}

/** The goal of a level that names none. */
export function usualGoal(enemies: string[], { creatures }: Vocabulary): number {
  const health = enemies.reduce(
    (sum, id) => sum + (creatures[id]?.boss ? 0 : (creatures[id]?.health ?? 0)),
    0,
  );
  return Math.min(MAX_GOAL, Math.floor((health / BASE_POWER) * GOAL_SHARE));
}

class SettingsReader {
  constructor(
    private readonly sections: Sections,
    private readonly vocabulary: Vocabulary,
    private readonly problems: Problems,
  ) {}

  read(enemies: string[], facing: Direction): Settings {
    const { settings } = this.sections;
    const { creatures, themes } = this.vocabulary;
    const name = this.name();
    const id = idFrom(filled(settings.id)?.text ?? name ?? '');
    const skills = this.skills(enemies);
    const ordinary = enemies.filter((enemy) => !creatures[enemy]?.boss);
    const themeIds = Object.keys(themes);
    return {
      id,
      name: name ?? id,
      theme: this.one(settings.theme, Names.of(themeIds), 'unknown-theme') ?? themeIds[0] ?? '',
      skills,
      tier: this.number(settings.tier, 1, topTier(skills, this.vocabulary), 'bad-tier') ?? 1,
      goal: this.number(settings.goal, 0, MAX_GOAL, 'bad-goal') ?? usualGoal(enemies, this.vocabulary),
      wanderers: this.wanderers(ordinary),
      facing: this.one(settings.facing, DIRECTION_NAMES, 'unknown-direction') ?? facing,
    };
  }

  private name(): string | undefined {
    const { settings, title } = this.sections;
    const setting = filled(settings.name);
    if (!setting) return title !== null && title.length <= MAX_NAME ? title : undefined;
    if (setting.text.length > MAX_NAME) this.problems.add(setting.line, 'long-name', { most: MAX_NAME });
    return setting.text;
  }

  private skills(enemies: string[]): string[] {
    const all = Object.keys(this.vocabulary.skills);
    const named = this.list(this.sections.settings.skills, Names.of(all), 'unknown-skill');
    if (named.length > 0) return named;
    const favored = new Set(enemies.flatMap((enemy) => this.vocabulary.creatures[enemy]?.favors ?? []));
    const fitting = all.filter((skill) => favored.has(skill));
    return fitting.length > 0 ? fitting : all.slice(0, 1);
  }

  private wanderers(ordinaryEnemies: string[]): string[] {
    const { creatures } = this.vocabulary;
    const setting = this.sections.settings.wanderers;
    const ordinary = Object.keys(creatures).filter((id) => !creatures[id]?.boss);
    const named = this.list(setting, Names.of(Object.keys(creatures)), 'unknown-creature', ordinary);
    for (const id of named) {
      if (setting && creatures[id]?.boss)
        this.problems.add(setting.line, 'boss-wanders', { name: spoken(id) });
    }
    if (named.length > 0) return named;
    if (ordinaryEnemies.length > 0) return [...new Set(ordinaryEnemies)];
    // One that insists on its own skills would ask what the level's author never chose.
    return ordinary.filter((id) => !creatures[id]?.insists);
  }

  private number(setting: Line | undefined, least: number, most: number, code: string): number | undefined {
    if (!setting?.text) return undefined;
    const value = wholeNumber(setting.text.replace(/[.,;]$/, ''));
    if (value >= least && value <= most) return value;
    this.problems.add(setting.line, code, { typed: quoted(setting.text), least, most });
    return undefined;
  }

  private one<Id>(setting: Line | undefined, names: Names<Id>, code: string): Id | undefined {
    if (!setting?.text) return undefined;
    const found = names.find(setting.text);
    if (found === undefined) names.reportUnknown(this.problems, setting.line, code, setting.text);
    return found;
  }

  private list(setting: Line | undefined, names: Names<string>, code: string, choices?: string[]): string[] {
    if (!setting) return [];
    const ids = new Set<string>();
    for (const { typed, meaning } of phrasesOf(setting.text, names)) {
      if (meaning === undefined) names.reportUnknown(this.problems, setting.line, code, typed, choices);
      else ids.add(meaning);
    }
    return [...ids];
  }
}

/** The `Name: value` lines. What they leave out is worked out from the map's enemies and its way in. */
export function readSettings(
  sections: Sections,
  fromMap: { enemies: string[]; facing: Direction },
  vocabulary: Vocabulary,
  problems: Problems,
): Settings {
  return new SettingsReader(sections, vocabulary, problems).read(fromMap.enemies, fromMap.facing);
}
