/** An invented class, and what is planted in it for the reports to find. */
export interface Room {
  id: string;
  name: string;
  names: string[];
  /** By mistake, the children who make it. */
  planted: Record<string, string[]>;
  /** They guess blindly at their last few problems. */
  stuck: string[];
  absent: string;
  newcomer: string | null;
}

export const ROOMS: Room[] = [
  {
    id: 'room-12',
    name: 'Room 12 (simulated)',
    names: [
      ...['Aaliyah', 'Amir', 'Beatriz', 'Caleb', 'Chloé', 'Darius', 'Elena', 'Emeka', 'Farah', 'Gabriel'],
      ...['Hana', 'Isaac', 'Jada', 'José', 'Kai', 'Leah', 'Malik', 'Mei', 'Nolan', 'Opal'],
      ...['Priya', 'Quinn', 'Rosa', 'Samuel', 'Tessa', 'Uma', 'Wyatt', 'Zoë'],
    ],
    planted: {
      'takes-smaller-digit-from-larger': ['Caleb', 'Farah', 'Jada', 'Malik', 'Rosa', 'Wyatt'],
      'adds-tops-and-bottoms': ['Amir', 'Elena', 'Kai', 'Opal', 'Tessa'],
      'second-row-not-shifted': ['Beatriz', 'Isaac', 'Mei', 'Samuel'],
      'perimeter-for-area': ['Hana', 'Nolan'],
      'story-stops-early': ['Priya'],
    },
    stuck: ['Darius', 'Leah', 'José'],
    absent: 'Quinn',
    newcomer: 'Uma',
  },
  {
    id: 'room-14',
    name: 'Room 14 (simulated)',
    names: [
      ...['Adrián', 'Ava', 'Bao', 'Brianna', 'Carmen', 'Dev', 'Eli', 'Fatima', 'Finn', 'Grace'],
      ...['Hugo', 'Imani', 'Jonah', 'Keira', 'Liam', 'Lucía', 'Mateo', 'Naomi', 'Omar', 'Paige'],
      ...['Rohan', 'Sadie', 'Theo', 'Valentina', 'Xavier', 'Yara', 'Zane'],
    ],
    planted: {
      'longer-is-larger': ['Ava', 'Dev', 'Grace', 'Jonah', 'Paige', 'Yara'],
      'times-read-as-more': ['Bao', 'Finn', 'Keira', 'Omar'],
      'sum-drops-carry': ['Carmen', 'Hugo', 'Theo'],
      'adds-tops-and-bottoms': ['Eli', 'Sadie'],
    },
    stuck: ['Imani', 'Xavier'],
    absent: 'Liam',
    newcomer: null,
  },
];
