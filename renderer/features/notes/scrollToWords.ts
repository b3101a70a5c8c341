import { maxBy } from '@shared/core/lists'
import { searchKey } from '@shared/core/text/format'

/** Shows the passage that best fits a search, and tints it for a moment. */
export function scrollToWords(root: Element, query: string): void {
  const phrase = searchKey(query.trim())
  const wanted = [phrase, ...phrase.split(/\s+/)]
  const fit = ({ textContent }: Element): number => {
    const key = searchKey(textContent)
    return wanted.filter((words) => key.includes(words)).length
  }
  const best = maxBy(root.querySelectorAll('p, li, td, th, pre, .md-heading'), fit)
  if (!best || fit(best) === 0) return
  best.scrollIntoView({ block: 'center' })
  best.animate({ background: ['var(--accent-soft)', 'transparent'] }, { duration: 2500, easing: 'ease-in' })
}
