/**
 * How a worksheet looks, on Letter or A4 paper and on a screen. It is text so that the command can put it in its
 * page. Problems are inline blocks, which every browser keeps whole at the end of a page, as not all do with a grid.
 */
export const WORKSHEET_CSS = `
@page { margin: 0.5in; }
.worksheet { max-width: 7.5in; margin: 0 auto; background: #fff; color: #000; text-align: left; text-shadow: none;
  font: 500 12pt/1.4 Lexend, Verdana, sans-serif; }
.worksheet * { box-sizing: border-box; }
.worksheet h1, .worksheet h2 { margin: 0; color: inherit; font: inherit; font-size: 18pt; font-weight: 700; }
.worksheet p, .worksheet ol { margin: 0; padding: 0; list-style: none; orphans: 1; widows: 1; }
.worksheet svg { max-width: 100%; height: auto; }
.worksheet .ws-lines { display: flex; margin: 8pt 0 12pt; }
.ws-line { display: flex; flex: 1; align-items: baseline; }
.ws-line:first-child { flex: 2; margin-right: 1.5em; }
.ws-line .ws-blank { flex: 1; margin-left: 0.5em; }
.worksheet .ws-reference { margin-bottom: 10pt; padding-bottom: 4pt; border-bottom: 1.5pt solid; font-size: 9pt; }

.ws-problem, .ws-solution { position: relative; display: inline-block; width: 50%; vertical-align: top;
  padding: 4pt 10pt 14pt 28pt; page-break-inside: avoid; }
.ws-wide { width: 100%; }
.ws-number { float: left; min-width: 28pt; margin-left: -28pt; padding-right: 4pt; font-weight: 700; }
.worksheet .ws-how { color: #444; font-size: 9.5pt; }
.ws-figure { margin-top: 6pt; line-height: 0; }
.ws-room { height: 0.35in; }
.ws-more { height: 1.2in; }
.ws-answer { margin-top: 4pt; }
.ws-blank { display: inline-block; width: 5em; height: 1em; border-bottom: 1pt solid; }
.ws-box, .ws-ring { display: inline-block; width: 2.2em; height: 1.7em; margin: 2pt; border: 1pt solid;
  border-radius: 3pt; vertical-align: middle; }
.ws-tall { width: 4em; height: 3em; }
.ws-ring { width: 1.9em; height: 1.9em; border-radius: 50%; }

.ws-mixed, .ws-together { white-space: nowrap; }
.ws-mixed .ws-stack { margin-left: 3pt; }
.ws-stack { position: relative; display: inline-block; margin: 1pt 2pt; font-size: 0.92em; line-height: 1.15;
  text-align: center; vertical-align: middle; }
.ws-top, .ws-bottom { display: block; padding: 0 1.5pt; }
.ws-top { border-bottom: 1pt solid; }
.ws-unseen { position: absolute; width: 1px; height: 1px; overflow: hidden; clip: rect(0 0 0 0); white-space: pre; }

.ws-cards { margin-top: 3pt; }
.ws-card { display: inline-block; min-width: 2.4em; margin: 5pt 9pt 0 0; padding: 3pt 7pt; border: 0.5pt solid #888;
  border-radius: 5pt; text-align: center; vertical-align: middle; }
.ws-pictured svg { display: block; }
.ws-order { display: flex; margin-top: 0.5in; }
.ws-place { flex: 1; margin-right: 6pt; border-top: 1pt solid; font-size: 9pt; text-align: center; }

.ws-columns { margin-top: 6pt; border-collapse: collapse; font-size: 14pt; line-height: 1; }
.ws-columns td { width: 0.3in; height: 0.3in; padding: 0; border: 0.5pt solid #ccc; text-align: center; }
.ws-columns .ws-carry { height: 0.22in; border-style: dotted; }
.ws-columns .ws-over { border-top: 1.5pt solid #000; }
.ws-columns .ws-beside { border-left: 1.5pt solid #000; }

.ws-key { page-break-before: always; }
.ws-solution { padding-top: 0; padding-bottom: 8pt; font-size: 9pt; }
.ws-solution strong, .ws-solution .ws-number { font-size: 11pt; font-weight: 700; }
.ws-solution svg { display: block; }

@media screen {
  .worksheet { padding: 0.2in; box-sizing: content-box; }
  .ws-key { margin-top: 0.5in; }
}
@media screen and (max-width: 640px) {
  .ws-problem, .ws-solution { width: 100%; }
}
`;
