import { Markup } from './markup.ts';

/** Colour only repeats what a word or a sign says, so a report can be printed in grey. */
export const STYLE = new Markup(`
@page { margin: 18mm 16mm; @bottom-right { content: counter(page) " / " counter(pages); font: 8pt system-ui, sans-serif; color: #5a6276 } }
* { box-sizing: border-box }
html { font: 15px/1.5 system-ui, "Segoe UI", Helvetica, Arial, sans-serif; color: #1a1e2c; background: #f3f4f8; print-color-adjust: exact; -webkit-print-color-adjust: exact }
body { max-width: 62rem; margin: 2rem auto; padding: 3rem 3.5rem; background: #fff; border-top: 4px solid #3d47d1; overflow-wrap: break-word }
h1, h2, h3 { line-height: 1.3; break-after: avoid }
h1 { margin: 0 0 1.2rem; font-size: 1.9rem }
h2 { margin: 2.4rem 0 .8rem; padding-bottom: .35rem; border-bottom: 1px solid #c6cbd9; font-size: 1.25rem }
h3 { margin: 1.6rem 0 .4rem; font-size: 1rem }
p { margin: .3rem 0 }
code { font: .88em ui-monospace, Menlo, Consolas, monospace; overflow-wrap: anywhere }
dl { display: grid; grid-template-columns: auto minmax(0, 1fr); gap: .25rem 1.5rem; margin: 0 }
dd { margin: 0 }
dt, th, .muted, .note, .kicker, footer { color: #5a6276 }
.kicker { font-weight: 600; color: #3d47d1 }
.note, footer { font-size: .87rem }
.lead { margin-top: .7rem }
.item { margin-top: .7rem }
.lead:not(:last-child), .intro, .note:has(+ .table), h2 + .note { break-after: avoid }
.item, .note, tr, li, footer { break-inside: avoid }
.item h3 { margin-top: 1.1rem }
.bad { --ink: #b3211a; --wash: #fde9e7; --sign: "✕" }
.warn { --ink: #875200; --wash: #fff3d9; --sign: "!" }
.good { --ink: #15693a; --wash: #e3f5ea; --sign: "✓" }
.plain { --ink: #464d61; --wash: #eceef4; --sign: "i" }
.part { --sign: "◐" }
.share { float: right; margin-left: 1rem; color: #5a6276; font-size: .82rem }
.bar { display: inline-flex; justify-content: end; width: 5rem; height: .45rem; margin-left: .4rem; overflow: hidden; border-radius: 1rem; background: #4fb47b }
.bar > span { background: #d8504a }
.badge { padding: .1em .5em; border-radius: 4px; background: var(--wash); color: var(--ink); font-size: .82rem; font-weight: 600; white-space: nowrap }
h3 .badge { margin-right: .3rem }
ul { margin: 0; padding: 0; list-style: none }
li { position: relative; margin: .45rem 0; padding-left: 2.1rem }
li::before { content: var(--sign); position: absolute; left: 0; width: 1.45rem; border-radius: 50%; background: var(--wash); color: var(--ink); font: 700 .8rem/1.45rem system-ui, sans-serif; text-align: center }
table { width: 100%; margin: .5rem 0; border-collapse: collapse; font-size: .9rem }
th, td { padding: .3rem .9rem .3rem 0; border-bottom: 1px solid #e1e4ec; text-align: left; vertical-align: baseline }
th { border-color: #c6cbd9; font-size: .82rem; font-weight: 600 }
th:last-child, td:last-child { padding-right: 0 }
td { overflow-wrap: anywhere }
.reference { min-width: 8.5em }
.wide { min-width: 11em }
.short, .figure { width: 1%; white-space: nowrap }
.figure { text-align: right; font-variant-numeric: tabular-nums }
.diff td { padding: .05rem .4rem; border: 0; white-space: pre-wrap }
.diff td:not(:last-child) { width: 1%; color: #5a6276; text-align: right; white-space: nowrap }
.added { background: #e3f5ea }
.removed { background: #fde9e7 }
.gap { background: #f3f4f8; color: #5a6276; font-size: .82rem }
.item + .note { break-before: avoid }
.map { position: relative; margin: .7rem 0; font-size: 11.5px; line-height: 16px; break-inside: avoid }
.slim { display: none }
.map div { position: absolute; display: flex; overflow: hidden; border-radius: 4px }
.map .frame { box-shadow: inset 0 0 0 1px #c6cbd9 }
.map .upright { flex-direction: column }
.map p { position: absolute; inset: 4px 3px auto 6px; margin: 0 }
.map span, .frame p { display: block; overflow: hidden; text-overflow: ellipsis; white-space: nowrap }
.map code { font-size: 12px; font-weight: 600; line-height: 1 }
.map i { display: grid; flex-basis: 3px; place-content: end; overflow: hidden }
.map i::after, .legend i::after { content: var(--sign); width: 14px; font: 10px/14px system-ui, sans-serif; text-align: center }
.legend span { display: inline-block; margin-right: 1rem; font-size: .87rem }
.legend i { display: inline-grid; width: 14px; height: 14px; margin-right: 6px; border-radius: 3px }
i.indexable { --sign: "✓"; background: #cae8d7 }
i.blocked { --sign: "⊘"; background: radial-gradient(#e89c99 1px, transparent 1.4px) 0 0 / 6px 6px #f3cac9 }
i.error { --sign: "✕"; background: #e3bad7 }
i.noindex { --sign: "N"; background: #f6e2c1 }
i.redirect { --sign: "→"; background: #d9dcfa }
i.canonicalised { --sign: "="; background: #c4e4ef }
i.unknown { --sign: "?"; background: #dbe4df }
i.changed { background-image: repeating-linear-gradient(135deg, #1a1e2c1c 0 5px, transparent 5px 11px); background-size: auto }
footer { margin-top: 2.5rem; padding-top: .6rem; border-top: 1px solid #e1e4ec }
@media screen and (max-width: 48rem) { body { margin: 0; padding: 1.2rem 1rem } h1 { font-size: 1.4rem } .share { float: none; display: block; margin: 0 } dl { display: block } dt { margin-top: .4rem } .table { overflow-x: auto } }
@media screen and (max-width: 36rem) {
  .broad { display: none }
  .slim { display: block }
  /* Two columns of prose do not fit side by side, so each row wraps. */
  thead:has(.wide ~ .wide) { display: none }
  table:has(.wide ~ .wide), tbody:has(.wide ~ .wide) { display: block }
  tr:has(.wide ~ .wide) { display: flex; flex-wrap: wrap; gap: 0 .6rem; padding: .45rem 0; border-bottom: 1px solid #e1e4ec }
  tr:has(.wide ~ .wide) td { width: auto; padding: 0; border: 0 }
  td.wide:has(~ .wide), .wide ~ td.wide { flex-basis: 100% }
}
@media print { html { font-size: 9.5pt; background: none } body { max-width: none; margin: 0; padding: 0; border: 0 } }
`);
