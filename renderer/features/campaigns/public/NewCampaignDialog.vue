<script setup lang="ts">
import { shallowRef } from 'vue'
import { blankCampaign } from '@shared/campaign/blank'
import type { Calendar } from '@shared/time/schema'
import { campaignSchema } from '@shared/campaign/schema'
import { refuse } from '@shared/core/refusal'
import { COMMON_MONTHS } from '@shared/time/calendar'
import { withMonthNames } from '@shared/time/monthNames'
import { chance } from '@renderer/stores/chance'
import { commitAll } from '@renderer/ui/typing'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import CalendarFields from './CalendarFields.vue'
import { addCampaign } from './transfer'

const name = shallowRef('')
const calendar = shallowRef<Calendar>({ monthNames: [...COMMON_MONTHS], startMonth: 0, startYear: 2400 })

async function create(): Promise<void> {
  if (!(await commitAll())) refuse('Correct the calendar first.')
  const whole = blankCampaign(chance.newId(), name.value, calendar.value)
  const issue = campaignSchema.safeParse(whole.campaign).error?.issues[0]
  await (issue ? refuse(issue.message) : addCampaign(whole))
}
</script>

<template>
  <UiDialog title="New campaign" action-label="Create campaign" :action="create">
    <UiField v-model="name" label="Campaign name" />
    <CalendarFields
      :calendar
      :save="(changed) => (calendar = changed)"
      :save-names="(names) => (calendar = withMonthNames(calendar, names))"
    />
  </UiDialog>
</template>
