export const ENTRY_ORIGINS = [
  'transfer',
  'bill',
  'investmentIncome',
  'debtPayment',
  'arrears',
  'licenseFee',
  'appearance',
  'temporaryLook',
  'purchase',
  'jobPay',
  'share',
  'invested',
  'withdrawn',
  'borrowed',
  'repaid',
] as const
export type EntryOriginKind = (typeof ENTRY_ORIGINS)[number]
