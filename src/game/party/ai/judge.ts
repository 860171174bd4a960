import type { Drawing } from '../../../formats/party/ink.ts';
import type { Word } from '../../../formats/party/vocabulary.ts';
import type { Guesser } from './guesser.ts';
import { boxOf, type Stroke, strokesOf } from './outline.ts';
import type { Sight } from './sight.ts';

/** Anything smaller, in units of the sheet, is a dot to the eye, however the pen wobbled in making it. */
const SMALLEST = 16;
/** How sure the guesser must be to call a drawing right, and to say a word at all. */
const SURE = 0.3;
const INKLING = 0.04;
const MOST_SAID = 3;

interface Candidate {
  /** The likeliest fit word of a group, if it has one. */
  word: Word | undefined;
  /** Of the whole group. */
  chance: number;
}

interface Guess extends Candidate {
  word: Word;
}

function sureGroupOf([first]: Guess[]): string | undefined {
  return first && first.chance >= SURE ? first.word.group : undefined;
}

/** Turns the guesser's chances into what the robot says, and whether that wins. */
export class Judge {
  private readonly groups = new Map<string, { word: Word; output: number }[]>();

  constructor(
    private readonly guesser: Guesser,
    private readonly vocabulary: readonly Word[],
  ) {
    for (const word of vocabulary) {
      const member = { word, output: guesser.words.indexOf(word.id) };
      this.groups.set(word.group, [...(this.groups.get(word.group) ?? []), member]);
    }
  }

  /** The chance that the strokes show this word, or one that counts as the same. */
  chanceOf(strokes: Stroke[], word: string): number {
    const group = this.groupOf(word);
    return (
      this.candidates(this.guesser.chances(strokes)).find((each) => each.word?.group === group)?.chance ?? 0
    );
  }

  look(drawing: Drawing, prompt: string | null): Sight {
    const said = this.guessesAt(drawing);
    const group = prompt === null ? null : this.groupOf(prompt);
    const others = said.filter(({ word }) => word.group !== group).map(({ word }) => word.id);
    const right = prompt !== null && sureGroupOf(said) === group;
    // To name the prompt and yet not call it right would seem unfair.
    return { words: right ? [prompt, ...others] : others, right };
  }

  /** The group whose prompts this drawing would win, if there is one. */
  groupSeenIn(drawing: Drawing): string | undefined {
    return sureGroupOf(this.guessesAt(drawing));
  }

  private guessesAt(drawing: Drawing): Guess[] {
    const strokes = strokesOf(drawing);
    if (boxOf(strokes).size < SMALLEST) return [];
    const chances = this.guesser.chances(strokes);
    const scribble = chances[this.guesser.words.length] ?? 0;
    return this.candidates(chances)
      .flatMap(({ word, chance }) => (word && chance > Math.max(INKLING, scribble) ? [{ word, chance }] : []))
      .slice(0, MOST_SAID);
  }

  private groupOf(id: string): string {
    const word = this.vocabulary.find((each) => each.id === id);
    if (!word) throw new RangeError(`The guesser does not know the word "${id}".`);
    return word.group;
  }

  /** The likeliest first. */
  private candidates(chances: Float32Array): Candidate[] {
    return [...this.groups.values()]
      .map((group) => {
        const members = group
          .map(({ word, output }) => ({ word, chance: chances[output] ?? 0 }))
          .sort((a, b) => b.chance - a.chance);
        const chance = members.reduce((sum, member) => sum + member.chance, 0);
        return { word: members.find(({ word }) => word.fit)?.word, chance };
      })
      .sort((a, b) => b.chance - a.chance);
  }
}
