<script setup lang="ts">
import { shallowReactive, shallowRef } from 'vue'
import { attackOf } from '@shared/arms/blank'
import type { Bearer } from '@shared/arms/borne'
import { addAttack } from '@shared/arms/commands/attacks'
import type { AttackKind } from '@shared/arms/kinds'
import { ATTACK_KIND_LABELS } from '@shared/arms/text'
import type { Id } from '@shared/core/fields'
import { addGear } from '@shared/gear/commands/gear'
import { useCampaign } from '@renderer/stores/campaign'
import { integer, optionalInteger } from '@renderer/stores/codecs'
import { type Option, optionsFrom } from '@renderer/ui/options'
import UiDialog from '@renderer/ui/UiDialog.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import { damageCodec } from './damageCodec'

const KINDS = optionsFrom(ATTACK_KIND_LABELS)

/** A bearer of `{ crewId, heads }` is new gear for that crew. */
const { bearers } = defineProps<{ bearers: readonly Option<Bearer | { crewId: Id; heads: number }>[] }>()
const { dispatch } = useCampaign()

const bearer = shallowRef(bearers[0]?.value)
const draft = shallowReactive({
  name: '',
  skill: '',
  level: null as number | null,
  kind: 'ranged' as AttackKind,
})
const damage = shallowRef({ damage: '', divisor: 1, damageType: '' })
const gear = shallowReactive({
  quantity: bearer.value && 'heads' in bearer.value ? bearer.value.heads : 1,
  lc: 4,
})

function add(): unknown {
  const attack = attackOf({ ...draft, ...damage.value })
  const chosen = bearer.value
  return chosen && 'crewId' in chosen
    ? dispatch(addGear, { crewId: chosen.crewId, name: attack.name, ...gear, attacks: [attack] })
    : chosen && dispatch(addAttack, { bearer: chosen, attack })
}
</script>

<template>
  <UiDialog title="New attack" width="34rem" action-label="Add attack" :action="add">
    <div class="columns" style="--min: 12rem">
      <UiField v-model="draft.name" label="Name" placeholder="Rifle" />
      <UiField
        v-model="damage"
        label="Damage"
        :codec="damageCodec"
        hint="Such as 5d pi, 6dx3(2) or sw+2 cut"
      />
    </div>
    <div class="columns" style="--min: 8rem">
      <UiField v-model="draft.skill" label="Skill" placeholder="DX" />
      <UiField v-model="draft.level" label="Level" :codec="optionalInteger" placeholder="The bearer’s" />
      <UiSelect v-model="draft.kind" label="Kind" :options="KINDS" />
    </div>
    <UiSelect v-if="bearers.length > 1" v-model="bearer" label="Borne by" :options="bearers" />
    <div v-if="bearer && 'crewId' in bearer" class="columns" style="--min: 12rem">
      <UiField v-model="gear.quantity" label="Quantity" :codec="integer" hint="Each arms one head." />
      <UiField v-model="gear.lc" label="LC" :codec="integer" />
    </div>
  </UiDialog>
</template>
