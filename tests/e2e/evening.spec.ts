// Follows docs/guide.md step by step, so that a newcomer can too.
import { expect, test } from '../support/app'
import { goTo } from '../support/campaign'
import { figure, moneyPage } from '../support/moneyPage'
import { shownIn } from '../support/figureCell'

test('a GM’s first evening goes as the manual says', async ({ app }) => {
  const { page } = app
  const { button, dialog, addEntry, submit } = moneyPage(page)
  await submit('New campaign', { 'Campaign name': 'Far Reach' }, 'Create campaign')
  await submit('New crew', { Name: 'Kites' }, 'Create crew')
  await page.getByLabel('New member').pressSequentially('Ada\nDeckhands x4\n')
  await expect.poll(shownIn(page.getByLabel('Count of Deckhands'))).toBe('4')
  await page.getByRole('tab', { name: 'Arms' }).click()
  await submit('New attack', { Name: 'Rifle', Damage: '5d pi', Level: '12' }, 'Add attack')
  await goTo(app, 'Ledger')
  await addEntry('Savings', '', 'Income', '500')
  await goTo(app, 'Jobs')
  await submit('New job', { Name: 'Clear the dock', Reward: '1,000' }, 'Add job')

  await button('Accept').click()
  await page.keyboard.press('ControlOrMeta+k')
  await dialog.getByRole('combobox').fill('6 green guards')
  await expect(page.getByRole('option').first()).toContainText('Add 6 green guards')
  await page.keyboard.press('Enter')
  await page
    .getByRole('region', { name: 'Kites' })
    .getByRole('button', { name: 'Attack', exact: true })
    .click()
  await expect(dialog).toContainText('Rifle')
  await button('Roll it all').click()
  await button('Done').click()
  await button('Next round').click()
  await button('End encounter').click()
  await goTo(app, 'Jobs')
  await submit('Settle', {}, 'Settle job')

  await goTo(app, 'Journal')
  await button('Recap of session 1').click()
  await expect(dialog).toContainText('Clear the dock')
  await button('Share as a page').click()
  await page.getByRole('button', { name: /^Far Reach/ }).click()
  await page.getByRole('menuitem', { name: 'Publish for players…' }).click()
  await expect(button('Save page')).toBeEnabled()
  const { bytes } = await app.save('page.html', () => button('Save page').click())
  expect(bytes.toString()).toContain('Clear the dock')
  await goTo(app, 'Upkeep')
  await button('Close month').click()
  await expect(page.getByText('What closing February 2400 will do')).toBeVisible()
  await expect(figure(page, 'In all funds')).toHaveText('$1,500.00')
})
