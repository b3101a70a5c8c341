import type { PlayerState } from '../players/listing'
import type { News } from '../players/news'

/** All that a published page holds besides the player app. The first has no news. */
export interface Published {
  state: PlayerState
  news: News | null
}

/** The element that holds it, as JSON. */
export const PUBLISHED_ID = 'published'

/** Where the build leaves the page without its data, from the app's own page. */
export const TEMPLATE_PATH = 'players/page.template'

/** `template` is a whole page but for its end. With no "<" in it, no text can close the element or open a comment. */
export function playerPageText(template: string, published: Published): string {
  const json = JSON.stringify(published).replaceAll('<', '\\u003c')
  return `${template}<script type="application/json" id="${PUBLISHED_ID}">${json}</script></body></html>\n`
}
