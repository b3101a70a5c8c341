import type { Paper } from '@renderer/host'

// Every length here is in millimeters.
export const PAPER_SIZES: Record<Paper, { width: number; height: number }> = {
  A4: { width: 210, height: 297 },
  Letter: { width: 215.9, height: 279.4 },
}
export const MARGINS = { top: 12, side: 13, bottom: 15 }

const LETTER_REGIONS = 'US CA MX PR PH BZ CL CO CR GT NI PA SV VE'.split(' ')

export const usualPaper = (locale: string): Paper =>
  LETTER_REGIONS.includes(new Intl.Locale(locale).maximize().region ?? '') ? 'Letter' : 'A4'

export const pageName = (index: number): string => `part-${index}`

/** Sets the paper, and puts each part's name at the foot of its pages. */
export function pageRules(paper: Paper, names: readonly string[]): string {
  const margin = `${MARGINS.top}mm ${MARGINS.side}mm ${MARGINS.bottom}mm`
  // Escaped, a name cannot end its string, whatever quotes, backslashes or line breaks it holds.
  const feet = names.map(
    (name, index) => `@page ${pageName(index)} { @bottom-left { content: "${CSS.escape(name)}" } }`,
  )
  return [`@page { size: ${paper}; margin: ${margin} }`, ...feet].join('\n')
}
