<script setup lang="ts">
import { shallowRef, watch } from 'vue'
import { donateXp } from '@shared/experience/commands/experience'
import type { Crew } from '@shared/crews/schema'
import { type AlikeRows, groupAlike, rosterOf } from '@shared/crews/roster'
import { headsText, numberText } from '@shared/core/text/format'
import { useCampaign } from '@renderer/stores/campaign'
import { integer } from '@renderer/stores/codecs'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { crew } = defineProps<{ crew: Crew }>()
const campaign = useCampaign()

const donors = groupAlike(rosterOf(campaign.state, crew).filter(({ xp }) => xp > 0))
const options = donors.map((value) => ({
  value,
  label: `${headsText(value.person.name, value.person.count)} (${numberText(value.person.xp)} XP)`,
}))
const donor = shallowRef(donors[0] as AlikeRows)
const each = shallowRef(1)
const heads = shallowRef(1)
watch(donor, ({ person }) => (heads.value = person.count), { immediate: true })

const donate = (): Promise<void> =>
  campaign.dispatch(donateXp, {
    crewId: crew.id,
    personIds: donor.value.ids,
    heads: heads.value,
    each: each.value,
  })
</script>

<template>
  <UiDialog :title="`Donate XP to ${crew.name}`" :action="donate" action-label="Donate">
    <UiSelect v-model="donor" label="From" :options />
    <UiField v-if="donor.person.count > 1" v-model="heads" label="How many of them" :codec="integer" />
    <UiField
      v-model="each"
      :label="donor.person.count > 1 ? 'XP from each' : 'XP'"
      :codec="integer"
      hint="It comes out of their own unspent XP."
    />
  </UiDialog>
</template>
