<script setup lang="ts">
import { Trash2 } from '@lucide/vue'
import { computed } from 'vue'
import { refuse } from '@shared/core/refusal'
import { dateOf } from '@shared/time/calendar'
import { yearOf } from '@shared/time/dates'
import type { Calendar, Festival } from '@shared/time/schema'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import type { Option } from '@renderer/ui/options'
import { reportError } from '@renderer/ui/toasts'
import UiAdd from '@renderer/ui/UiAdd.vue'
import UiButton from '@renderer/ui/UiButton.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { calendar, save } = defineProps<{
  calendar: Calendar
  months: Option<number>[]
  save: (festivals: Festival[]) => Promise<void>
}>()
const campaign = useCampaign()
const festivals = computed(() => calendar.festivals ?? [])

function daysOf(monthOfYear: number): number {
  const { monthDays, leap } = yearOf(calendar)
  return (monthDays[monthOfYear] ?? 0) + Number(leap?.monthOfYear === monthOfYear)
}

function put(at: number, festival: Festival): Promise<void> {
  const { monthOfYear, day } = festival
  if (day < 1 || day > daysOf(monthOfYear))
    refuse(`${calendar.monthNames[monthOfYear]} has days 1 to ${daysOf(monthOfYear)}.`)
  return save(festivals.value.toSpliced(at, 1, festival))
}

function add(name: string): Promise<void> {
  const { month, day } = campaign.state.campaign.today
  return put(festivals.value.length, { name, monthOfYear: dateOf(calendar, month).monthOfYear, day })
}
</script>

<template>
  <div v-for="(each, at) in festivals" :key="at" class="festival">
    <UiField
      :model-value="each.name"
      label="Festival’s name"
      hide-label
      :save="(name) => put(at, { ...each, name })"
    />
    <UiField
      :model-value="each.day"
      :label="`Day of ${each.name}`"
      hide-label
      :codec="integer"
      :save="(day) => put(at, { ...each, day })"
    />
    <UiSelect
      :model-value="each.monthOfYear"
      :label="`Month of ${each.name}`"
      hide-label
      :options="months"
      :save="(monthOfYear) => put(at, { ...each, monthOfYear, day: Math.min(each.day, daysOf(monthOfYear)) })"
    />
    <UiButton
      kind="quiet"
      :icon="Trash2"
      :label="`Remove ${each.name}`"
      @click="save(festivals.toSpliced(at, 1)).catch(reportError)"
    />
  </div>
  <UiAdd
    :owner="campaign.state.campaign.id"
    label="New festival"
    placeholder="A festival’s name"
    action="Add festival"
    :add
  />
</template>

<style scoped>
.festival {
  display: grid;
  grid-template-columns: minmax(0, 3fr) 3.5rem minmax(0, 2fr) auto;
  gap: 6px;
}
</style>
