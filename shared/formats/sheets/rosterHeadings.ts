import { splitHeadcount } from '../headcount'
import { loneText, undecorated } from './asides'
import { isBlank } from './cells'
import type { Grid } from './grid'
import type { Layout } from './layout'

const SECTION =
  /^((senior|junior|petty|bridge|deck|engine|ship['’]s|support|other) )?(officers|enlisted|ratings|ncos|crew|staff|command|leaders(hip)?|specialists|passengers|engineering|n?pcs|(non-)?player characters|players|rank and file|others)$/i

/** What each row with only one text is. A name alone is a member with default scores, unless it heads others. */
export function headingsIn(
  { rows, banners }: Grid,
  { header, fields }: Layout,
): Map<number, 'heading' | 'unsure' | 'member'> {
  const isEmpty = (index: number): boolean => index === header || (rows[index] ?? []).every(isBlank)
  const body = [...rows.keys()].filter((index) => index > header && !isEmpty(index))
  const texts = body.map((index) => loneText(rows[index] ?? []))
  const lone = body.flatMap((index, at) => {
    const text = texts[at]
    if (!text || /^\d+$/.test(text) || splitHeadcount(text).count !== undefined) return []
    const leads = at + 1 < body.length && !texts[at + 1]
    const isBanner = banners?.has(index) && !banners.has(header) && fields.length > 1
    const isMarked = isBanner || undecorated(text) !== text
    return [{ index, leads, isMarked, isSection: leads && SECTION.test(text) }]
  })
  // Where one plain heading is known, or such rows open every block and stand nowhere else, all are in doubt.
  const openBlocks =
    lone.length > 1 &&
    lone[0]?.index === body[0] &&
    lone.every(({ index }) => isEmpty(index - 1) && !isEmpty(index + 1))
  const hasSections = lone.some(({ isSection, isMarked }) => isSection && !isMarked)
  return new Map(
    lone.map(({ index, leads, isMarked, isSection }) => {
      if (isMarked || isSection) return [index, 'heading']
      return [index, openBlocks || (hasSections && leads) ? 'unsure' : 'member']
    }),
  )
}
