// What it takes to write a result or a sheet out for copying.
export { accountLines, panelLines, sheetPanels } from '../../render/account-lines.ts';
export { formatted } from '../../render/formats.ts';
export { styled } from '../../render/lines.ts';
