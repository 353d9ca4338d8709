import type { Language } from '../i18n/catalogue.ts';
import { renderReport } from './renderReport.ts';
import type { Report } from './report.ts';

/** Hashing and comparing two large files would hold up the page. */
export const reportService = {
  render: async (report: Report, language: Language): Promise<Blob> =>
    new Blob([await renderReport(report, language)], { type: 'text/html;charset=utf-8' }),
};
