import Papa from 'papaparse';
import { describe, expect, it } from 'vitest';
import { classReportSchema } from '../../../src/formats/class/class.ts';
import { plansOf, STEPS, ticketOf } from '../../../src/game/classroom/lessons/plans.ts';
import { sheetCsv, SHEETS } from '../../../src/game/classroom/reports/sheets.ts';
import { REPORTED_SKILLS, skillName } from '../../../src/game/classroom/reports/skills.ts';
import { attentionOf } from '../../../src/game/learning/class/attention.ts';
import { mistakeGroups } from '../../../src/game/learning/class/groups.ts';
import { ROOMS } from '../../../src/game/learning/class/sample-rooms.ts';
import { sampleClasses } from '../../../src/game/learning/class/sample.ts';
import { SKILLS } from '../../../src/game/maths/skills.ts';
import { campaignOf } from '../../../src/game/quest/rules/content.ts';
import { createFormatter } from '../../../src/text/format.ts';
import { readMessages } from '../../../tools/messages.ts';
import { buildQuestPack } from '../../../tools/quest-pack.ts';
import { readSampleClasses } from '../../../tools/sample-classes.ts';
import { sample } from '../sample.ts';
import { classOf, pupil, skill } from './pupils.ts';

const english = readMessages('en');
const text = createFormatter(english, 'en');
const samples = readSampleClasses().map((report) => classReportSchema.parse(report));

describe('the reports’ words', () => {
  it('name every skill and mistake, special attacks included, and say how to reteach each', () => {
    const skills = Object.values(REPORTED_SKILLS);
    const mistakes = [...new Set(skills.flatMap((each) => each.mistakes))];
    const names = [
      ...skills.map(({ id }) => skillName(id).key),
      ...mistakes.map((id) => `mistake.${id}.name`),
    ];
    expect(names.filter((key) => !text.has(key))).toEqual([]);
    const lines = Object.keys(english).filter((key) => key.startsWith('reteach.'));
    expect(lines.sort()).toEqual(mistakes.map((id) => `reteach.${id}`).sort());
  });

  it('never show an unknown skill’s id', () => {
    expect(text.text(skillName('constructor'))).toBe('A skill from another version');
  });
});

describe('the sample classes', () => {
  it.each(ROOMS.map((room, i) => [room.name, room, samples[i]]))(
    'show what was planted in %s, and no more',
    (_, room, report) => {
      const groups = mistakeGroups(report.pupils, SKILLS);
      const found = groups.map(({ mistake, members }) => [
        mistake,
        members.map((member) => member.pupil.name),
      ]);
      expect(Object.fromEntries(found)).toEqual(room.planted);
      expect(groups.flatMap(({ members }) => members).filter(({ examples }) => examples.length < 3)).toEqual(
        [],
      );
      const { stuck, quiet } = attentionOf(report);
      expect(stuck.map((row) => row.pupil.name).sort()).toEqual([...room.stuck].sort());
      expect(quiet.map(({ name }) => name)).toEqual([room.absent, room.newcomer].filter(Boolean));
    },
  );

  sample(it.skip, it)(
    'are what `npx tsx tools/write-sample-classes.ts` writes today',
    () => {
      expect(JSON.parse(JSON.stringify(sampleClasses()))).toEqual(samples);
    },
    600_000,
  );
});

describe('the CSV files', () => {
  const csvOf = (sheet, report, simulated = false) =>
    sheetCsv(sheet, { report, scheme: 'common-core', simulated, text });
  const rowsOf = (csv) => {
    const { data, errors } = Papa.parse(csv, { header: true, skipEmptyLines: true });
    expect(errors).toEqual([]);
    return data;
  };

  it('keep names as text, accents and all', () => {
    const names = ['=1+1', '+A1', '-2', '@SUM(A1)', 'Zoë "Z", Jr.'];
    const csv = csvOf('levels', { ...classOf(names.map((name) => pupil(name))), name: '=Room' });
    expect([...Buffer.from(csv).subarray(0, 3)]).toEqual([0xef, 0xbb, 0xbf]);
    expect(rowsOf(csv).map((row) => row.Student)).toEqual([
      "'=1+1",
      "'+A1",
      "'-2",
      "'@SUM(A1)",
      'Zoë "Z", Jr.',
    ]);
    expect(rowsOf(csv)[0].Class).toBe("'=Room");
  });

  it('give no level on too few answers, and say which came by link', () => {
    const skills = { rounding: skill(8, 4.26), area: skill(7, 4), unknown: skill(1, 1) };
    const report = classOf([pupil('Ann', { skills, coarse: true })]);
    expect(rowsOf(csvOf('levels', report))).toMatchObject([
      {
        Data: 'Hand-in link (rounded)',
        '4.NBT.A.3 Rounding big numbers': '4.2',
        '4.MD.A.3 Area and perimeter': 'Too few answers',
        '4.G.A.3 Lines of symmetry': '',
      },
    ]);
    expect(rowsOf(csvOf('skills', report)).map((row) => [row.Skill, row.Level, row.Band])).toEqual([
      ['Rounding', '4.2', 'Meeting'],
      ['Area', '', 'Too few answers'],
    ]);
  });

  it.each(SHEETS)('mark every row of the sample’s %s as simulated', (sheet) => {
    expect([...new Set(rowsOf(csvOf(sheet, samples[0], true)).map((row) => row.Data))]).toEqual([
      'Simulated',
    ]);
  });
});

describe('the lesson plans', () => {
  const content = campaignOf(buildQuestPack());
  const plans = plansOf(content);

  it('cover every dungeon, in order', () => {
    expect(plans.map(({ dungeon, levels }) => ({ id: dungeon, levels: levels.map(({ id }) => id) }))).toEqual(
      content.dungeons,
    );
  });

  it.each(plans)('keep to the skills and mistakes of $dungeon', ({ dungeon, levels, ticket, watch }) => {
    const skills = levels.flatMap((level) => level.skills);
    expect(skills).toEqual(expect.arrayContaining(ticket));
    expect(skills.flatMap((id) => SKILLS[id].mistakes)).toEqual(expect.arrayContaining(watch));
    expect(
      ticketOf(ticket, 1, text)
        .map((problem) => problem.skill)
        .sort(),
    ).toEqual([...ticket].sort());
    for (const level of levels.slice(0, sample(1, levels.length)))
      expect(ticketOf(level.skills, 2, text)).toHaveLength(3);
    const steps = STEPS.flatMap((step) => [`warm-up.${step}`, `ask.${step}`, `listen.${step}`]);
    const parts = ['title', 'aim', 'can', 'needs', 'look', 'support', 'stretch', ...steps];
    expect(parts.filter((part) => !text.has(`plan.${dungeon}.${part}`))).toEqual([]);
  });
});
