export const ENTRY_ORIGINS = [
  'transfer',
  'bill',
  'received',
  'investmentIncome',
  'debtPayment',
  'arrears',
  'licenseFee',
  'appearance',
  'temporaryLook',
  'purchase',
  'sale',
  'repair',
  'fare',
  'jobAdvance',
  'jobPay',
  'share',
  'invested',
  'withdrawn',
  'borrowed',
  'repaid',
] as const
export type EntryOriginKind = (typeof ENTRY_ORIGINS)[number]

/** In the order that upkeep takes them. A receipt is what another crew's expense pays into this fund. */
export const LINE_KINDS = [
  'receipt',
  'income',
  'dividend',
  'interest',
  'payment',
  'arrears',
  'expense',
  'license',
  'style',
] as const
export type LineKind = (typeof LINE_KINDS)[number]

/** Only a line of a reopened month is ever `dropped`: a correction left nothing for it to ask. */
export const LINE_OUTCOMES = ['paid', 'skipped', 'forced', 'short', 'lapsed', 'dropped'] as const
export type LineOutcome = (typeof LINE_OUTCOMES)[number]

/** `unrecorded` is a lapse in a format 1 closing, which did not store its cause. */
export const RENEWAL_BARS = ['noPayer', 'holderDead', 'expires', 'unrecorded'] as const
export type RenewalBar = (typeof RENEWAL_BARS)[number]
