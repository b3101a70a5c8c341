import { createPage } from '@shared/notes/commands/pages'
import type { Link } from '@shared/notes/markdown/links'
import { host } from '@renderer/host'
import { router } from '@renderer/screens'
import { useCampaign } from '@renderer/stores/campaign'
import { usePages } from '@renderer/stores/pages'
import { clearDialogs } from '@renderer/ui/overlays'
import { reportError } from '@renderer/ui/toasts'
import { commitAll } from '@renderer/ui/typing'
import { addressOf } from './cards'

export const MISSING_TIP = 'Nothing has this name yet. Click to begin its page.'

export async function followAddress(address: string): Promise<void> {
  if ((await commitAll()) && clearDialogs()) await router.push(address)
}

/** Goes to what a link leads to, and first makes a page for one that leads nowhere. */
export async function followLink(link: Link, folder: string = ''): Promise<void> {
  if (!(await commitAll()) || !clearDialogs()) return
  await usePages().loaded()
  const target = usePages().targets.find(link, folder)
  const query = link.heading ? { heading: link.heading } : undefined
  if (target)
    await router.push(target.kind === 'pages' ? { path: addressOf(target), query } : addressOf(target))
  else if (!link.name) await router.replace({ query })
  else {
    const cut = link.name.lastIndexOf('/')
    const place =
      cut > 0
        ? { name: link.name.slice(cut + 1), folder: link.name.slice(0, cut) }
        : { name: link.name, folder }
    const id = await useCampaign().act(createPage, place)
    if (id) await router.push(`/notes/${id}?do=write`)
  }
}

export const openWebLink = (address: string): Promise<void> => host.openWebLink(address).catch(reportError)
