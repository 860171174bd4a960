import * as z from 'zod/mini';

/** What a player can choose about the hero. Each id names art in content/art/title/hero/. */
export const LOOK_CHOICES = {
  skin: ['fair', 'peach', 'olive', 'tan', 'brown', 'deep'],
  hair: ['cap', 'curls', 'ponytail', 'braids', 'spiky', 'scarf'],
  hairColor: ['black', 'brown', 'ginger', 'blond', 'violet'],
  outfit: ['blue', 'red', 'green', 'purple', 'teal', 'gold'],
} as const;

export const lookSchema = z.object({
  skin: z.enum(LOOK_CHOICES.skin),
  hair: z.enum(LOOK_CHOICES.hair),
  hairColor: z.enum(LOOK_CHOICES.hairColor),
  outfit: z.enum(LOOK_CHOICES.outfit),
});
export type Look = z.infer<typeof lookSchema>;
