import { expect, it } from 'vitest'
import { h, shallowRef } from 'vue'
import UiTabs from '@renderer/ui/UiTabs.vue'
import { mountScreen } from '../support/mount'
import { TestCampaign } from '../support/testCampaign'

it('opens tabs by click and by key, with one stop for Tab, and names the panel after the open one', async () => {
  const tab = shallowRef('One')
  const props = {
    label: 'Parts',
    tabs: ['One', 'Two words', 'Three'],
    'onUpdate:modelValue': (to: string) => (tab.value = to),
  }
  const page = await mountScreen(new TestCampaign().whole, () =>
    h(UiTabs, { ...props, modelValue: tab.value }, () => `In ${tab.value}`),
  )
  function expectOpen(name: string) {
    const panel = document.querySelector('[role=tabpanel]')!
    expect(panel.textContent).toBe(`In ${name}`)
    expect(panel.getAttribute('aria-labelledby')).toBe(page.button(name).id)
    expect([...document.querySelectorAll('[role=tab][tabindex="0"]')]).toEqual([document.activeElement])
  }

  await page.click('Two words')
  expectOpen('Two words')
  for (const [key, name] of [
    ['ArrowRight', 'Three'],
    ['ArrowRight', 'One'],
    ['ArrowLeft', 'Three'],
    ['Home', 'One'],
    ['End', 'Three'],
  ] as const) {
    await page.press(key)
    expectOpen(name)
  }
  await page.press('ArrowLeft', { altKey: true })
  expectOpen('Three')

  page.button('One').focus()
  await page.settle()
  expect(tab.value).toBe('Three')
})
