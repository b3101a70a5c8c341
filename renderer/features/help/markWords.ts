import { h, type VNodeChild } from 'vue'
import { searchKey } from '@shared/core/text/format'

/** Text in which each word that holds a word of the query is a `<mark>`. */
export function markWords(text: string, query: string): VNodeChild[] {
  const wanted = searchKey(query).split(/\s+/).filter(Boolean)
  if (wanted.length === 0) return [text]
  const isWanted = (word: string): boolean => wanted.some((each) => searchKey(word).includes(each))
  return text.split(/(\s+)/).map((word) => (isWanted(word) ? h('mark', word) : word))
}
