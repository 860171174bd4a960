/** What the guesser makes of a drawing. */
export interface Sight {
  /** Ids of up to three fit words, the likeliest first. Empty if it sees nothing that it knows. */
  words: string[];
  /** Whether it is sure enough of the prompt, or of a word that counts as the same. The prompt is then first. */
  right: boolean;
}
