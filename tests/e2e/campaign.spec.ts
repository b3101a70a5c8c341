import { createFaction } from '@shared/standing/commands/factions'
import { addGear } from '@shared/gear/commands/gear'
import { expect, test } from '../support/app'
import { goTo, openCampaign, openCrew, saved } from '../support/campaign'
import { MoneyCampaign } from '../support/money'
import { figure, moneyPage } from '../support/moneyPage'

function firstDay() {
  const table = new MoneyCampaign()
  const crewId = table.addCrew('Kites', [
    { name: 'Ada', lc: 1 },
    { name: 'Bo' },
    { name: 'Cy' },
    { name: 'Di' },
  ])
  table.setCrew(crewId, { styleId: 'professional' })
  table.run(addGear, { crewId, name: 'Rifle', lc: 1, quantity: 4 })
  for (const name of ['Bank', 'Guild']) table.run(createFaction, { name })
  return table.whole
}

test('a year in which a crew borrows, settles a job, loses its LC 1 member and runs out of money', async ({
  app,
}) => {
  const { page } = app
  const { button, dialog, submit } = moneyPage(page)
  const needsYou = page.getByRole('region', { name: 'Needs you' })
  await openCampaign(app, firstDay())

  await test.step('January: $3,000 borrowed, against $900 of upkeep a month', async () => {
    await goTo(app, 'Ledger')
    await page.getByRole('tab', { name: 'Debts' }).click()
    await submit('Borrow', {
      Name: 'Ship loan',
      Creditor: ['Bank'],
      Amount: '3,000',
      'Monthly interest': '2',
      'Monthly payment': '200',
    })
    await page.getByRole('tab', { name: 'Recurring' }).click()
    await submit('Add expense', { Name: 'Food', Amount: '100', For: ['Each head on the roster'] })
    await expect(figure(page, 'Monthly net')).toHaveText('−$900.00')
    await expect(figure(page, 'Cash left')).toHaveText('3 months')
    await goTo(app, 'Upkeep')
    await submit('Advance several', { 'Months to close': '12' }, 'Advance')
    await expect(page.getByText('Closed January 2400 through March 2400.')).toBeVisible()
    await expect(figure(page, 'In all funds')).toHaveText('$300.00')
  })

  await test.step('April: a job pays $3,000, and $400 of it goes out in shares', async () => {
    await goTo(app, 'Jobs')
    await submit(
      'New job',
      { Name: 'Guard the convoy', Crew: ['Kites'], Client: ['Guild'], Reward: '3000' },
      'Add job',
    )
    await submit('Settle', { 'Pay out in shares': '400' }, 'Settle job')
    await goTo(app, 'Upkeep')
    await button('Close month').click()
    await expect(figure(page, 'In all funds')).toHaveText('$2,000.00')
  })

  await test.step('May: Ada leaves, and the rifles turn illegal', async () => {
    await openCrew(app, 'Kites', 'Roster')
    await page.getByRole('button', { name: 'More for Ada' }).click()
    await page.getByRole('menuitem', { name: 'Leave the crew' }).click()
    await goTo(app, 'Overview')
    await expect(needsYou).toContainText('Illegal gear: Rifle')
    await expect(needsYou).toContainText('Professional style will lapse in July 2400')
  })

  await test.step('May to December: the money runs out', async () => {
    await goTo(app, 'Upkeep')
    await button('Advance several').click()
    await dialog.getByLabel('Months to close').fill('8')
    await dialog.getByLabel('Go on through shortfalls').check()
    await button('Advance').click()
    await expect(page.getByText('Closed May 2400 through December 2400.')).toBeVisible()
    await goTo(app, 'Journal')
    await expect(
      page.getByText('December 2400 payment on Ship loan by $200.00. Liable: Bo, Cy, Di and Ada.'),
    ).toBeVisible()
    await goTo(app, 'Overview')
    await expect(figure(page, 'In all funds')).toHaveText('$0.00')
    await expect(needsYou).toContainText('$1,600.00 in arrears on Food')
    await expect(needsYou).toContainText('Professional style has lapsed')
    await saved(app)
  })

  await test.step('after a restart, the missed payment leads to the debt that Ada still answers for', async () => {
    await app.restart()
    await app.page.getByRole('link', { name: 'Missed $1,000.00 on Ship loan' }).click()
    await expect(figure(app.page, 'Debt')).toHaveText('$2,163.11')
    await expect(app.page.getByRole('row', { name: 'Ada Former member' })).toContainText('$2,163.11')
  })
})
