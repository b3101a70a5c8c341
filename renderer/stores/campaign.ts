import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import type { Command } from '@shared/core/command'
import type { Outcome } from '@shared/core/execute'
import type { Id } from '@shared/core/fields'
import type { JournalEvent } from '@shared/journal/schema'
import { applyChanges, type Change, type State } from '@shared/campaign/state'
import { messageOf, refuse } from '@shared/core/refusal'
import { wordsFor } from '@shared/campaign/words'
import { type Header, isStorageError } from '../storage/database'
import type { Direction, Saved } from '../storage/history'
import { loadState } from '../storage/records'
import { clearToasts, reportError, toast } from '../ui/toasts'
import { inSitting } from './sitting'

export type SaveStatus = 'idle' | 'saving' | 'saved' | 'failed'
type Engine = typeof import('./engine')

const PLAYER_VIEW = 'crewbook.playerView'

// Kept, because importing again would put each change off until after the next frame.
let loading: Promise<Engine> | undefined
export const loadEngine = (): Promise<Engine> => (loading ??= import('./engine'))

/** The open campaign, and the one way to change it. The screen changes only after storage has. */
export const useCampaign = defineStore('campaign', () => {
  /** Null while no campaign is open. */
  const header = shallowRef<Header | null>(null)
  const stored = shallowRef<State>()
  const playerView = shallowRef(false)
  const status = shallowRef<SaveStatus>('idle')
  /** Why the last save failed. */
  const failure = shallowRef('')
  const listeners = new Set<(changes: readonly Change[]) => void>()
  let queue: Promise<unknown> = Promise.resolve()
  let waiting = 0

  /** What screens and paper show. Screens exist only while a campaign is open. */
  const state = computed(() => stored.value as State)
  const words = computed(() => wordsFor(state.value))
  const history = computed(() => header.value?.history ?? { oldest: 0, done: 0, newest: 0 })
  const canUndo = computed(() => history.value.done > history.value.oldest)
  const canRedo = computed(() => history.value.done < history.value.newest)

  /** Runs jobs one at a time, so that each sees what the one before it saved. */
  function enqueue<Result>(job: () => Promise<Result>): Promise<Result> {
    const result = queue.then(job)
    queue = result.catch(() => undefined)
    return result
  }

  async function change<Result>(job: (engine: Engine, header: Header) => Promise<Result>): Promise<Result> {
    if (playerView.value) refuse('The player view is read-only.')
    waiting++
    status.value = 'saving'
    try {
      return await enqueue(async () =>
        job(await loadEngine(), header.value ?? refuse('Open a campaign first.')),
      )
    } finally {
      if (--waiting === 0) status.value = failure.value ? 'failed' : 'saved'
    }
  }

  function failToSave(error: unknown): never {
    failure.value = messageOf(error)
    throw new Error(`This change was not saved. ${failure.value}`)
  }

  async function commit(saving: Promise<Saved>): Promise<Saved> {
    const saved = await saving.catch(failToSave)
    failure.value = ''
    header.value = saved.header
    stored.value = applyChanges(stored.value as State, saved.changes)
    for (const listener of listeners) listener(saved.changes)
    return saved
  }

  function announce({ sentence }: Engine, events: readonly JournalEvent[], most: number = 3): void {
    for (const event of events.slice(0, most)) toast(sentence(event, words.value))
    if (events.length > most) toast(`And ${events.length - most} more: see the journal.`)
  }

  /** Saves a command's changes. Rejects, having changed nothing, with a message for the GM. */
  function dispatch<Input, Result>(command: Command<Input, Result>, input: Input): Promise<Result> {
    const step = inSitting(command)
    return change(async (engine, header) => {
      const { result, changes, stepName, notices, group, known } = await engine
        .run(header, stored.value as State, step, input)
        // A command reads storage too, which can fail like the write that follows.
        .catch((error: unknown) => (isStorageError(error) ? failToSave(error) : Promise.reject(error)))
      if (changes.length > 0) await commit(engine.saveStep(header, changes, stepName, group, known))
      announce(engine, notices)
      return result
    })
  }

  /** `dispatch` for a button, which has no field to show a refusal beside. Undefined if refused. */
  function act<Input, Result>(command: Command<Input, Result>, input: Input): Promise<Result | undefined> {
    return dispatch(command, input).catch(reportError)
  }

  /** What a command would do. */
  function preview<Input, Result>(command: Command<Input, Result>, input: Input): Promise<Outcome<Result>> {
    return enqueue(async () => (await loadEngine()).run(header.value as Header, state.value, command, input))
  }

  function travel(direction: Direction): Promise<void> {
    return change(async (engine, header) => {
      if (!(direction === 'undo' ? canUndo : canRedo).value) return
      const before = words.value
      const { event } = await commit(engine.travel(header, direction))
      // Whatever the step made has a name only on the side where the step is done.
      const told = event && engine.sentence(event, direction === 'undo' ? before : words.value)
      toast(`${direction === 'undo' ? 'Undone' : 'Redone'}${told ? `: ${told}` : '.'}`, {
        replaces: 'history',
      })
    }).catch(reportError)
  }

  function setPlayerView(on: boolean): Promise<void> {
    return enqueue(async () => {
      playerView.value = on
      clearToasts()
      localStorage.setItem(PLAYER_VIEW, String(on))
    })
  }

  async function open(id: Id): Promise<void> {
    // A restart in front of the players must not show them what was hidden.
    if (localStorage.getItem(PLAYER_VIEW) === 'true') await setPlayerView(true)
    await enqueue(async () => {
      const loaded = await loadState(id)
      stored.value = loaded.state
      header.value = loaded.header
      failure.value = ''
      status.value = 'idle'
    })
  }

  const close = (): Promise<void> => enqueue(async () => void (header.value = null))

  /** Returns a function that stops listening. */
  function onChanges(listener: (changes: readonly Change[]) => void): () => void {
    listeners.add(listener)
    return () => listeners.delete(listener)
  }

  return {
    header,
    state,
    words,
    playerView,
    status,
    failure,
    canUndo,
    canRedo,
    dispatch,
    act,
    preview,
    travel,
    setPlayerView,
    open,
    close,
    enqueue,
    onChanges,
  }
})
