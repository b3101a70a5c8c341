import { DOMWrapper, flushPromises, mount } from '@vue/test-utils'
import { createPinia, setActivePinia } from 'pinia'
import { type Component, h } from 'vue'
import { createMemoryHistory, createRouter } from 'vue-router'
import type { WholeCampaign } from '@shared/campaign/state'
import { storeCampaign } from '@renderer/storage/campaigns'
import { openDatabase } from '@renderer/storage/database'
import { loadEngine, useCampaign } from '@renderer/stores/campaign'
import OverlayFrame from '@renderer/ui/OverlayFrame.vue'
import { closeOverlays, openDialog, overlays } from '@renderer/ui/overlays'
import ToastLayer from '@renderer/ui/ToastLayer.vue'
import { clearToasts } from '@renderer/ui/toasts'
import { vi } from 'vitest'

type Name = string | RegExp
const textOf = (node?: Node | null) => node?.textContent?.replace(/\s+/g, ' ').trim() ?? ''
const nameOf = (element: Element) =>
  element.getAttribute('aria-label') ?? textOf((element as HTMLInputElement).labels?.[0] ?? element)

/** Looks in the top dialog or menu if one is open, as a GM can only reach that. */
function findAll(selector: string, name: Name) {
  const within = [...document.querySelectorAll('[role=dialog], [role=menu]')].at(-1) ?? document.body
  return [...within.querySelectorAll<HTMLInputElement>(selector)].filter((each) =>
    typeof name === 'string' ? nameOf(each) === name : name.test(nameOf(each)),
  )
}

function find(selector: string, name: Name) {
  const [found] = findAll(selector, name)
  if (found) return found
  throw new Error(`Nothing is called ${name}. There are: ${findAll(selector, /./).map(nameOf).join(' | ')}`)
}

const field = (name: Name) => find('input, select, textarea, [role=textbox]', name)
const button = (name: Name) => find('button, a, [role=menuitem], [role=option], [type=checkbox]', name)

/** Waits until every pending change is stored and drawn. */
async function settle() {
  for (let round = 0; round < 3; round++) {
    await vi.dynamicImportSettled()
    await flushPromises()
    await useCampaign().enqueue(async () => {})
  }
  await flushPromises()
}

/** Each key seems to come a second after the last, so that none is half of a double press. */
let keyTime = 0

/** What a GM does. Controls go by their label, and each step waits for what it caused. */
const user = {
  field,
  button,
  settle,
  text: () => textOf(document.body),
  alerts: () => [...document.querySelectorAll('[role=alert]')].map(textOf),
  isDialogOpen: () => overlays.value.length > 0,
  /** Replaces a field's text and leaves the cursor in it. */
  async type(name: Name, text: string) {
    field(name).focus()
    await flushPromises()
    await new DOMWrapper(field(name)).setValue(text)
    await settle()
  },
  /** Types, then leaves the field. */
  async fill(name: Name, text: string) {
    await user.type(name, text)
    ;(document.activeElement as HTMLElement).blur()
    await settle()
  },
  async choose(name: Name, label: string) {
    const select = field(name) as unknown as HTMLSelectElement
    select.focus()
    await flushPromises()
    const option = [...select.options].find((each) => textOf(each) === label)
    if (!option) throw new Error(`${name} does not offer ${label}.`)
    await new DOMWrapper(select).setValue(option.value)
    await settle()
  },
  /** `detail` is 2 for the second half of a double click. */
  async click(name: Name, detail = 1) {
    const target = button(name)
    target.focus()
    target.dispatchEvent(new MouseEvent('click', { bubbles: true, cancelable: true, detail }))
    await settle()
  },
  /** Sends a key to what has the focus. Enter in a form's field submits the form, as in a browser. */
  async press(key: string, modifiers: KeyboardEventInit = {}) {
    const target = document.activeElement!
    const event = new KeyboardEvent('keydown', { key, bubbles: true, cancelable: true, ...modifiers })
    Object.defineProperty(event, 'timeStamp', { value: (keyTime += 1000) })
    if (target.dispatchEvent(event) && key === 'Enter' && target instanceof HTMLInputElement)
      target.form?.requestSubmit()
    await settle()
  },
}

/** Mounts a screen, or a part of one, on the real store with `whole` in a fake IndexedDB. */
export async function mountScreen(whole: WholeCampaign, screen: Component, props = {}, address = '/') {
  closeOverlays()
  clearToasts()
  const pinia = createPinia()
  setActivePinia(pinia)
  await Promise.all([openDatabase(), loadEngine()])
  await storeCampaign(whole)
  const campaign = useCampaign()
  await campaign.open(whole.campaign.id)

  const routes = [{ path: '/:all(.*)*', component: () => Promise.resolve({}) }]
  const router = createRouter({ history: createMemoryHistory(), routes })
  await router.push(address)
  const page = () => [
    h('main', h(screen, props)),
    overlays.value.map((overlay) => h(OverlayFrame, { key: overlay.key, overlay })),
    h(ToastLayer),
  ]
  const global = {
    plugins: [pinia, router],
    stubs: { transition: false },
  }
  const wrapper = mount({ render: page }, { attachTo: document.body, global })
  await settle()
  return { ...user, campaign, router, wrapper }
}

/** The same for a dialog. `result` resolves with what it closes with. */
export async function mountDialog(whole: WholeCampaign, dialog: Component, props = {}) {
  const page = await mountScreen(whole, () => null)
  const result = openDialog<unknown>(dialog, props)
  await settle()
  return { ...page, result }
}
