import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ClassReport } from '../../../formats/class/class.ts';
import type { Scheme } from '../../learning/class/strands.ts';
import { download } from '../../ui/download.ts';
import { useSay, useServices } from '../../ui/services.ts';
import { Button, Card } from '../widgets/index.ts';
import { SchemePicker } from './parts.tsx';
import { sheetCsv, SHEETS, type Sheet } from './sheets.ts';

export function Exports({ report, simulated }: { report: ClassReport; simulated: boolean }): JSX.Element {
  const say = useSay();
  const { text } = useServices();
  const [scheme, setScheme] = useState<Scheme>('common-core');
  function save(sheet: Sheet): void {
    const csv = sheetCsv(sheet, { report, scheme, simulated, text });
    const name = say('report.csv.file', { name: report.name, sheet: { key: `report.sheet.${sheet}` } });
    download(new Blob([csv], { type: 'text/csv;charset=utf-8' }), name, 'csv');
  }
  return (
    <Card title={say('report.csv')} class="report no-print">
      <p class="class-quiet">{say('report.csv.how')}</p>
      <div class="report-pair">
        {SHEETS.map((sheet) => (
          <div class="report-tile class-stack">
            <h3>{say(`report.sheet.${sheet}`)}</h3>
            <p>{say(`report.sheet.${sheet}.about`)}</p>
            {sheet === 'levels' && <SchemePicker scheme={scheme} onScheme={setScheme} />}
            <Button onPress={() => save(sheet)}>{say(`report.sheet.${sheet}.save`)}</Button>
          </div>
        ))}
      </div>
    </Card>
  );
}
