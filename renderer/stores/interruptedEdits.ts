// A browser does not wait for IndexedDB before it reloads or closes a tab. So the commands that fields are still
// saving at that moment go to localStorage, which writes at once, and run when the campaign is next open.
import { watch } from 'vue'
import { commitAll, unsaved } from '../ui/typing'
import { useCampaign } from './campaign'
import type { AnyCommand } from './commandNames'

interface Interrupted {
  /** Of the campaign before the first of `edits`. */
  revision: number
  edits: [command: string, input: unknown][]
}

const keyFor = (campaignId: string): string => `interrupted edits ${campaignId}`

let commands = new Map<string, AnyCommand>()
const loadCommands = async (): Promise<void> => void (commands = (await import('./commandNames')).COMMANDS)

async function finishEdits(): Promise<void> {
  const { header, act } = useCampaign()
  const text = header && localStorage.getItem(keyFor(header.id))
  if (!text) return
  await loadCommands()
  localStorage.removeItem(keyFor(header.id))
  const { revision, edits } = JSON.parse(text) as Interrupted
  // Each edit that reached storage after all raised the revision by one.
  for (const [name, input] of edits.slice(header.revision - revision)) {
    const command = commands.get(name)
    if (command) await act(command, input)
  }
}

/** Returns a function that stops it. */
export function keepInterruptedEdits(): () => void {
  const campaign = useCampaign()
  const saving = new Set<unknown[]>()

  function setAside(): void {
    void commitAll()
    if (!campaign.header || saving.size === 0) return
    const nameOf = (command: unknown): string | undefined =>
      [...commands].find(([, each]) => each === command)?.[0]
    const edits = [...saving].map(([command, input]) => [nameOf(command), input])
    localStorage.setItem(
      keyFor(campaign.header.id),
      JSON.stringify({ revision: campaign.header.revision, edits }),
    )
  }

  const stopListening = campaign.$onAction(({ name, args, after, onError }) => {
    if (name !== 'dispatch' || unsaved.size === 0) return
    saving.add(args)
    for (const whenDone of [after, onError]) whenDone(() => void saving.delete(args))
  })
  const stopWatching = watch(() => campaign.header?.id, finishEdits, { immediate: true })
  addEventListener('focusin', loadCommands, { once: true })
  addEventListener('pagehide', setAside)
  return () => {
    stopListening()
    stopWatching()
    removeEventListener('pagehide', setAside)
  }
}
