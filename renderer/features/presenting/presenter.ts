import { effectScope, watch } from 'vue'
import { FORGET, type PlayerMessage, type PlayerWindowEvent } from '@shared/ipc/players'
import type { Choice } from '@shared/players/scene'
import {
  followCampaign,
  type Follower,
  type TellerJobs,
} from '@renderer/features/players/public/followCampaign'
import { host, type PlayerWindow } from '@renderer/host'
import { useCampaign } from '@renderer/stores/campaign'
import { reportError, toast } from '@renderer/ui/toasts'
import { status } from './status'

const NOT_FOR_PLAYERS = 'There is nothing there that the players may see. Reveal or share it first.'
/** Too short for the GM to have seen that the window is blank. */
const DOUBLE_PRESS_MS = 500

let connecting: Promise<PlayerWindow> | undefined
let follower: Follower | undefined
let sending: Promise<unknown> = Promise.resolve()
/** Null for the title card. */
let chosen: Choice | null = null
/** A choice that has yet to be checked. What is shown stays if it turns out to be Secret. */
let wanted: Choice | undefined
/** The GM chose something during this fight, so the fight waits. */
let isOverFight = false
/** The window has just loaded, and holds nothing. */
let isFresh = false
let isToldBlank: boolean | undefined
let lastToggled = -Infinity

export function playerWindow(): Promise<PlayerWindow> {
  // The watcher outlives whichever screen first asks for the window.
  if (!connecting)
    effectScope(true).run(() => watch(() => useCampaign().header?.id, forget, { flush: 'sync' }))
  return (connecting ??= host.playerWindow(onEvent))
}

/** In order, since each patch builds on the last. */
function send(text: string): void {
  sending = sending.then(async () => (await playerWindow()).tell(text)).catch(fail)
}

function sendBlank(): void {
  if (isToldBlank === status.isBlank) return
  isToldBlank = status.isBlank
  send(JSON.stringify({ isBlank: status.isBlank } satisfies PlayerMessage))
}

function stop(): void {
  follower?.stop()
  follower = undefined
  wanted = undefined
  status.label = ''
}

/** The window stays blank until the GM says otherwise, and is sent nothing meanwhile. */
function forget(): void {
  stop()
  ;[chosen, isOverFight, status.isBlank] = [null, false, true]
  if (status.isOpen) send(FORGET)
}

/** A window that can no longer be kept current might go on showing a secret. */
function fail(error: unknown): void {
  if (follower) forget()
  reportError(error)
}

async function update(jobs: TellerJobs): Promise<void> {
  const [asked, own] = [wanted, follower]
  const canShow = asked && (await jobs.canShow(asked))
  // The check can take seconds, in which the GM may have blanked the window or chosen again.
  if (asked && asked === wanted) {
    wanted = undefined
    if (canShow) choose(asked)
    else toast(NOT_FOR_PLAYERS)
  }

  const fight: Choice[] = status.followsFight && !isOverFight ? [{ path: 'fight' }] : []
  const wasFresh = isFresh
  isFresh = false
  const scene = await jobs.scene([...fight, ...(chosen ? [chosen] : [])], wasFresh)
  if (own !== follower) return
  if (scene.message) send(scene.message)
  sendBlank()
  status.label = scene.label
  isOverFight &&= scene.hasFight
}

function choose(choice: Choice | null): void {
  const isFight = choice !== null && 'path' in choice && choice.path === 'fight'
  if (isFight) status.followsFight = true
  else chosen = choice
  isOverFight = !isFight
  status.isBlank = false
}

function refresh(): void {
  if (!status.isOpen || !useCampaign().header) return
  if (follower) return follower.refresh()
  isFresh = true
  follower = followCampaign('recent', update, fail)
}

function onEvent(event: PlayerWindowEvent): void {
  if (event === 'blankKey') return toggleBlank()
  status.isOpen = event === 'ready'
  if (!status.isOpen) return stop()
  ;[isFresh, isToldBlank] = [true, undefined]
  if (follower || !status.isBlank) refresh()
}

export async function openWindow(): Promise<void> {
  if (!status.isOpen) status.isBlank = false
  await (await playerWindow()).open()
}

/** Null is the title card. Opens the window if need be. */
export async function show(choice: Choice | null): Promise<void> {
  wanted = choice ?? undefined
  if (!choice) choose(null)
  if (status.isOpen) refresh()
  else await openWindow()
}

export function toggleBlank(): void {
  if (!status.isOpen) return toast('The player window is not open.')
  const isDouble = performance.now() - lastToggled < DOUBLE_PRESS_MS
  lastToggled = performance.now()
  // A GM who hammers the key wants the window blank, however many presses that comes to.
  status.isBlank = isDouble || !status.isBlank
  wanted = undefined
  // Blanking waits for no listing.
  if (status.isBlank) sendBlank()
  else refresh()
}

export function toggleFollowing(): void {
  status.followsFight = !status.followsFight
  isOverFight = false
  if (follower) refresh()
}
