<script setup lang="ts">
import { computed, shallowReactive, shallowRef } from 'vue'
import { editLicense, grantLicense } from '@shared/gear/commands/licenses'
import type { Crew } from '@shared/crews/schema'
import type { License } from '@shared/gear/schema'
import { rosterOf } from '@shared/crews/roster'
import { refuse } from '@shared/core/refusal'
import RecordBacklinks from '@renderer/features/notes/public/RecordBacklinks.vue'
import { useCampaign } from '@renderer/stores/campaign'
import { money, optionalInteger } from '@renderer/stores/codecs'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { headOptions } from '../crews/public/rowParts'
import { factionOptions } from '../reputation/public/factionOptions'
import { CLASS_OPTIONS } from './options'
import PayerSelect from './public/PayerSelect.vue'
import FundCheck from './public/FundCheck.vue'

const { crew, license } = defineProps<{ crew: Crew; license?: License }>()
const campaign = useCampaign()
const { state, words } = campaign
const { month } = state.campaign

const people = rosterOf(state, crew)
const holders = headOptions(crew, people)
if (license && !people.some(({ id }) => id === license.holderId))
  holders.unshift({ value: license.holderId, label: words.name(license.holderId) })

const draft = shallowReactive({
  name: license?.name ?? '',
  holderId: license?.holderId ?? holders[0]?.value ?? '',
  lc: license?.lc ?? 2,
  issuerId: license?.issuerId ?? null,
  feeCents: license?.feeCents ?? 0,
  termMonths: license?.termMonths ?? null,
  payerId: license?.payerId ?? crew.id,
})
/** Null for one whole term. */
const dueIn = shallowRef(license && license.dueMonth !== null ? Math.max(0, license.dueMonth - month) : null)
/** Until the GM says, a license with a fee renews and a free one expires. */
const chosenRenews = shallowRef(license?.termMonths ? license.renews : null)
const renews = computed({
  get: () => chosenRenews.value ?? draft.feeCents > 0,
  set: (value) => (chosenRenews.value = value),
})
const payment = shallowReactive({ payNow: true, overdraw: false })
const dueHint = computed(() => `As ${words.month(month + (dueIn.value ?? draft.termMonths ?? 0))} closes`)

function submit(): Promise<unknown> {
  if (dueIn.value !== null && dueIn.value < 0) refuse('It can fall due in 0 months or more.')
  const fields = {
    ...draft,
    renews: renews.value,
    dueMonth: dueIn.value === null ? null : month + dueIn.value,
  }
  return license
    ? campaign.dispatch(editLicense, { licenseId: license.id, fields })
    : campaign.dispatch(grantLicense, { ...fields, ...payment })
}
</script>

<template>
  <UiDialog
    :title="license ? 'Edit license' : 'New license'"
    width="36rem"
    :action-label="license ? 'Apply' : 'Grant license'"
    :action="submit"
  >
    <div class="columns" style="--min: 13rem">
      <UiField v-model="draft.name" label="Name" />
      <UiSelect v-model="draft.lc" label="License class" :options="CLASS_OPTIONS" />

      <UiSelect v-model="draft.holderId" label="Holder" :options="holders" />
      <UiSelect v-model="draft.issuerId" label="Issuer" :options="factionOptions(draft.issuerId)" />
    </div>
    <div class="columns" style="--min: 9rem">
      <UiField v-model="draft.feeCents" label="Fee" :codec="money" />
      <UiField
        v-model="draft.termMonths"
        label="Term in months"
        :codec="optionalInteger"
        placeholder="Never expires"
      />
      <UiField
        v-if="draft.termMonths !== null"
        v-model="dueIn"
        label="Months until due"
        :codec="optionalInteger"
        :placeholder="String(draft.termMonths)"
        :hint="dueHint"
      />
    </div>
    <UiCheck v-if="draft.termMonths !== null" v-model="renews" label="Renews when it falls due" />
    <template v-if="draft.feeCents > 0">
      <PayerSelect v-model="draft.payerId" />
      <template v-if="!license">
        <UiCheck v-model="payment.payNow" label="Pay the first fee now" />
        <FundCheck
          v-if="payment.payNow"
          v-model="payment.overdraw"
          :crew-id="draft.payerId"
          :cents="draft.feeCents"
        />
      </template>
    </template>
    <RecordBacklinks v-if="license" :id="license.id" />
  </UiDialog>
</template>
