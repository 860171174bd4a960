import { parseXml, XmlElement, XmlError, XmlText } from '@rgrove/parse-xml';
import { decodeHTML } from 'entities/decode';
import type { Message } from '../../text/message.ts';
import type { Draft, Findings } from './findings.ts';
import { addPicture } from './media.ts';
import { draftOf, type MoodleAnswers, readText, type TextFormat } from './moodle.ts';
import { because, excerptOf, MOST_QUESTIONS, Refusal, tooMany } from './problems.ts';
import { type Rich, textOf } from './rich.ts';
import { mayBeThousands, numberOf, topicOfCategory, truthOf } from './values.ts';

type Maybe = XmlElement | undefined;

const all = (parent: Maybe, name: string): XmlElement[] =>
  parent?.children.filter((node): node is XmlElement => node instanceof XmlElement && node.name === name) ??
  [];
const child = (parent: Maybe, name: string): Maybe => all(parent, name)[0];
const valueOf = (element: Maybe): string => (child(element, 'text') ?? element)?.text.trim() ?? '';

/** Some writers put HTML straight into the XML, where it has been parsed along with the rest. */
function innerHtml(element: XmlElement, nested = false): string {
  const parts = element.children.map((node) => {
    if (node instanceof XmlText)
      return nested ? node.text.replace(/&/g, '&amp;').replace(/</g, '&lt;') : node.text;
    if (!(node instanceof XmlElement)) return '';
    const attributes = Object.entries(node.attributes).map(
      ([name, value]) => ` ${name}="${value.replace(/"/g, '&quot;')}"`,
    );
    const close = node.children.length > 0 ? `${innerHtml(node, true)}</${node.name}>` : '';
    return `<${node.name}${attributes.join('')}>${close}`;
  });
  return parts.join('');
}

const FORMATS = new Map<unknown, TextFormat>([
  ['html', 'html'],
  ['moodle_auto_format', 'moodle'],
  ['plain_text', 'plain'],
  ['markdown', 'markdown'],
]);

function richOf(element: Maybe, inherited: TextFormat): Rich {
  const text = child(element, 'text');
  const files = new Map(all(element, 'file').map((file) => [file.attributes.name ?? '', file.text]));
  return readText(text ? innerHtml(text) : '', FORMATS.get(element?.attributes.format) ?? inherited, files);
}

const UNPLAYABLE = new Map<string, Message>([
  ...['matching', 'match', 'randomsamatch'].map((type) => [type, because('matching')] as const),
  ...['cloze', 'multianswer', 'gapselect', 'ddwtos'].map((type) => [type, because('gaps')] as const),
  ['essay', because('essay')],
  ['shortanswer', because('short-answer')],
]);

function answersOf(question: XmlElement, type: string, format: TextFormat): MoodleAnswers | Message {
  const answers = all(question, 'answer').map((element) => ({
    value: element,
    weight: numberOf(element.attributes.fraction ?? valueOf(child(element, 'fraction'))) ?? 0,
    feedback: richOf(child(element, 'feedback'), format),
  }));
  if (type === 'multichoice')
    return {
      kind: 'choice',
      answers: answers.map((answer) => ({ ...answer, value: richOf(answer.value, format) })),
    };
  if (type === 'truefalse') {
    const truths = answers.map((answer, i) => ({
      ...answer,
      value: truthOf(valueOf(answer.value)) ?? i === 0,
    }));
    return { kind: 'true-false', answers: truths };
  }
  if (type !== 'numerical') return UNPLAYABLE.get(type) ?? because('other-type', { value: excerptOf(type) });
  const spans = [];
  for (const answer of answers) {
    const written = [valueOf(answer.value), valueOf(child(answer.value, 'tolerance')) || '0'];
    if (answer.weight <= 0 || written[0] === '*') continue;
    const unclear = written.find(mayBeThousands);
    if (unclear) return because('unclear-number', { value: unclear });
    const [number = null, tolerance = null] = written.map(numberOf);
    if (number === null || tolerance === null)
      return because('bad-number', { value: excerptOf(written[number === null ? 0 : 1] ?? '') });
    spans.push({ ...answer, value: { answer: number, tolerance: Math.abs(tolerance) } });
  }
  return { kind: 'number', answers: spans };
}

function questionOf(question: XmlElement, type: string, topic: string | null): [Rich, Draft | Message] {
  const stem = child(question, 'questiontext');
  const format = FORMATS.get(stem?.attributes.format) ?? 'html';
  const prompt = richOf(stem, format);
  const [image, data] = [valueOf(child(question, 'image')), valueOf(child(question, 'image_base64'))];
  if (image || data) addPicture(prompt, data ? `data:,${data}` : image, '', new Map());

  const answers = answersOf(question, type, format);
  if ('key' in answers) return [prompt, answers];
  const explanation = richOf(child(question, 'generalfeedback'), format);
  const tags = all(child(question, 'tags'), 'tag').map(valueOf);
  return [prompt, draftOf({ prompt, explanation, topic, tags }, answers)];
}

function rootOf(xml: string, firstLine: number): XmlElement | null {
  try {
    const resolveUndefinedEntity = (entity: string): string => decodeHTML(entity);
    return parseXml(xml, { includeOffsets: true, resolveUndefinedEntity }).root;
  } catch (error) {
    if (!(error instanceof XmlError)) throw new Refusal(because('unknown-format'));
    throw new Refusal(
      because('bad-xml', { detail: error.message.split(' (line')[0] ?? '' }),
      firstLine - 1 + error.line,
    );
  }
}

export function readMoodleXml(source: string, findings: Findings): void {
  const count = source.match(/<question\s+type=.(?!category|description)/g)?.length ?? 0;
  if (count > MOST_QUESTIONS) throw new Refusal(tooMany());
  const xml = source.trimStart();
  let line = source.slice(0, source.length - xml.length).split('\n').length;
  const root = rootOf(xml, line);
  if (root?.name !== 'quiz') throw new Refusal(because('unknown-format'));

  let topic: string | null = null;
  let nextBreak = xml.indexOf('\n');
  for (const question of all(root, 'question')) {
    for (; nextBreak >= 0 && nextBreak < question.start; line++) nextBreak = xml.indexOf('\n', nextBreak + 1);
    const type = question.attributes.type?.trim().toLowerCase() ?? '';
    if (type === 'category') topic = topicOfCategory(valueOf(child(question, 'category')));
    else if (type !== 'description') {
      const [prompt, found] = questionOf(question, type, topic);
      findings.add({ line }, textOf(prompt, false), found);
    }
  }
}
