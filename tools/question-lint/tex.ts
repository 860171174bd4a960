import katex from 'katex';
import { spansOf } from '../../src/game/quiz/rules/markup.ts';
import { textsOf, type Rule } from './rule.ts';

function faultsIn(text: string): string[] {
  // Escaped dollars go first, so that any left among the words is a mark without a partner.
  return spansOf(text.replaceAll('\\$', '')).flatMap((span) => {
    if (span.kind === 'words' && span.text.includes('$')) return ['A dollar sign is never closed.'];
    if (span.kind !== 'tex') return [];
    // In JSON, "\times" and "\frac" with one backslash are a tab and a form feed, which TeX may pass.
    if (/\p{Cc}/u.test(span.text)) return [`${JSON.stringify(span.text)} has lost a backslash.`];
    try {
      katex.renderToString(span.text, { strict: 'error' });
      return [];
    } catch (error) {
      if (error instanceof katex.ParseError) return [`$${span.text}$ does not render: ${error.rawMessage}`];
      throw error;
    }
  });
}

export const brokenTex: Rule = (question) => (question.markup ? textsOf(question).flatMap(faultsIn) : []);
