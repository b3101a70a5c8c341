<script setup lang="ts">
import { computed } from 'vue'
import { ATTACK_KIND_LABELS, attackDamageText } from '@shared/arms/text'
import { weaponKey } from '@shared/arms/weapons'
import type { Id } from '@shared/core/fields'
import { SIDE_LABELS } from '@shared/core/sides'
import type { Person } from '@shared/crews/personSchema'
import { groupAlike, rosterOf } from '@shared/crews/roster'
import { hpLeftOf, maxHpOf } from '@shared/crews/member'
import { actionsOf, encounterOf } from '@shared/encounter/actions'
import type { AttackPlan } from '@shared/encounter/attacks/plan'
import type { AttackInput } from '@shared/encounter/commands/attack'
import { sideOf, targetsFor } from '@shared/encounter/targets'
import { useCampaign } from '@renderer/stores/campaign'
import { type Option, withNone } from '@renderer/ui/options'
import UiSelect from '@renderer/ui/UiSelect.vue'

const { plan, input } = defineProps<{ plan: AttackPlan; input: AttackInput }>()
const emit = defineEmits<{ change: [fields: Partial<AttackInput>]; attacker: [memberId: Id | undefined] }>()
const campaign = useCampaign()

/** One option for rows that are alike, which stands for the chosen row if that is among them. */
function peopleOptions(people: readonly Person[], chosen: Id | undefined): Option<Id>[] {
  const encounter = encounterOf(campaign.state, input.crewId)
  return groupAlike(people, ({ id }) => actionsOf(encounter, id).length).map(({ person, ids }) => {
    const hp = person.injury > 0 ? ` (HP ${hpLeftOf(person)}/${maxHpOf(person)})` : ''
    return {
      value: chosen && ids.includes(chosen) ? chosen : person.id,
      label: `${person.count > 1 ? `One of ${person.name} ×${person.count}` : person.name}${hp}`,
    }
  })
}

const attackers = computed(() =>
  withNone('The whole crew', peopleOptions(plan.condition.inAction, input.memberId)),
)
const weapons = computed(() =>
  plan.weapons.map((each) => ({
    value: weaponKey(each),
    label: `${each.name}: ${attackDamageText(each)}, ${ATTACK_KIND_LABELS[each.kind].toLowerCase()}`,
  })),
)
const targets = computed(() =>
  [...targetsFor(campaign.state, input.crewId), plan.condition.crew].map((crew) => ({
    value: crew.id,
    label: `${crew.name} (${crew.id === input.crewId ? 'its own' : SIDE_LABELS[sideOf(campaign.state, crew)].toLowerCase()})`,
  })),
)
const victims = computed(() => {
  const target = campaign.state.crews.get(input.targetId)
  return withNone(
    'The whole crew',
    peopleOptions(target ? rosterOf(campaign.state, target) : [], input.personId),
  )
})
</script>

<template>
  <div class="choices">
    <UiSelect
      :model-value="input.memberId ?? null"
      label="Attacker"
      :options="attackers"
      @update:model-value="emit('attacker', $event ?? undefined)"
    />
    <UiSelect
      :model-value="weaponKey(plan.weapon)"
      label="With"
      :options="weapons"
      @update:model-value="emit('change', { weapon: $event })"
    />
    <UiSelect
      :model-value="input.targetId"
      label="Against"
      :options="targets"
      @update:model-value="emit('change', { targetId: $event, personId: undefined })"
    />
    <UiSelect
      :model-value="input.personId ?? null"
      label="Aimed at"
      :options="victims"
      @update:model-value="emit('change', { personId: $event ?? undefined })"
    />
  </div>
</template>

<style scoped>
.choices {
  display: grid;
  grid-template-columns: 1fr 1fr;
  gap: 8px var(--gap);
}
</style>
