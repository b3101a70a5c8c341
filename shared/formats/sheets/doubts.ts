/** Why a row may be no member or entry. Each follows the row's text in a question to the GM. */
export const DOUBTS = {
  label: 'may label a total or a statistic',
  sum: 'is the sum of the rows above it',
  heading: 'stands alone, like a heading or a remark',
  underTotal: 'has no month and stands under a total',
  answered: 'is left out, as you said',
} as const

export type DoubtKind = keyof typeof DOUBTS

/** What the GM said of a doubtful row. */
export type Answer = 'keep' | 'leaveOut'

export interface Doubt {
  row: number
  message: string
  /** Until there is one, the row gives nothing and the sheet cannot be imported. */
  answer: Answer | undefined
}
