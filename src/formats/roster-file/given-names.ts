import { bare } from '../sheet/cells.ts';

/** Common given names that are seldom family names. They tell two columns with no headings apart. */
const GIVEN_NAMES = new Set(
  `aaliyah aaron abby abigail ada adam addison adrian ahmed aidan aiden aisha alan alejandro alex alexa alexander
  alice alicia amara amelia amina amir amy ana andrea andrew angela ann anna anne anthony aria ariana arjun asher
  audrey aurora ava avery axel bella ben benjamin beth bob brandon brian caleb camila cara carlos carmen carol
  caroline catherine charlie charlotte chloe chris christopher claire clara connor cora daisy dan daniel david diego
  dylan eleanor elena eli eliana elijah elizabeth ella ellie emilia emily emma eric ethan eva evan eve evelyn ezra
  fatima felix finn freya gabriel gabriella gianna grace hana hannah hassan hazel hugo ian ibrahim imani ines iris
  isaac isabel isabella isaiah isla ivan ivy jack jacob jake jamal jane jasmine jason javier jayden jennifer jessica
  jill joe john jonah jonathan jorge jose joseph joshua josiah juan julia julian kai kate katie kayla kevin kofi
  lars laura lauren layla lea leah leila lena leo levi liam lillian lily lina lisa logan lucas lucia lucy luis luca
  luke luna madison malik marcus maria mark mary mateo matthew max maya mei mia michael miguel mike mila mira
  mohamed mohammed muhammad nadia naomi natalie nathan nicholas nina noah noor nora oliver olivia omar oscar pablo
  pedro penelope peter priya rachel ravi rebecca rosa ruby ruth sam samantha samuel santiago sara sarah scarlett
  sean sebastian sofia sophia sophie soren stella susan theo theodore tim tom tomas valentina victoria violet
  william wyatt xavier yara yuki yusuf zachary zara zoe zoey`.split(/\s+/),
);

const startsWithGivenName = (cell: string): boolean => GIVEN_NAMES.has(bare(cell).split(' ')[0] ?? '');

export const givenNamesIn = (cells: string[]): number => cells.filter(startsWithGivenName).length;

/** Whether the first of two lists clearly holds the given names. */
export function holdsGivenNames(cells: string[], others: string[]): boolean {
  const count = givenNamesIn(cells);
  return count >= 2 && count * 5 >= cells.length && count > givenNamesIn(others) * 4;
}
