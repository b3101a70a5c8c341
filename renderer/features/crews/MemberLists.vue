<script setup lang="ts">
import { ATTRIBUTES } from '@shared/crews/kinds'
import type { AlikeRows } from '@shared/crews/roster'
import { baseOf, commonBase, parseSkill, type Skill } from '@shared/crews/skills'
import { FLUENCY_LABELS, SCORE_LABELS } from '@shared/crews/text/labels'
import { RELATION_LABELS } from '@shared/people/text'
import { integer, optionalInteger } from '@renderer/stores/codecs'
import { optionsFrom, withNone } from '@renderer/ui/options'
import UiCheck from '@renderer/ui/UiCheck.vue'
import UiField from '@renderer/ui/UiField.vue'
import UiSelect from '@renderer/ui/UiSelect.vue'
import MemberTraits from './MemberTraits.vue'

const FLUENCIES = optionsFrom(FLUENCY_LABELS)
const RELATIONS = optionsFrom(RELATION_LABELS)
const BASES = withNone(
  'Base?',
  ATTRIBUTES.map((value) => ({ value, label: SCORE_LABELS[value] })),
)

defineProps<{ row: AlikeRows }>()

function readSkill(text: string): Partial<Skill> {
  const { level, ...skill } = parseSkill(text)
  return level === null ? skill : { ...skill, level }
}

/** Says what is missing or unusual about a skill's base attribute. */
function doubtAbout(skill: Skill): string | undefined {
  const [base, usual] = [baseOf(skill), commonBase(skill.name)]
  if (base === null) return 'Choose the attribute that this skill rests on.'
  return usual && usual !== base ? `${skill.name} usually rests on ${SCORE_LABELS[usual]}.` : undefined
}
</script>

<template>
  <div class="columns lists">
    <div class="stack">
      <MemberTraits
        v-slot="{ trait, edit }"
        :row
        list="languages"
        title="Languages"
        noun="language"
        :blank="{ level: 'native', withheld: false }"
      >
        <UiSelect
          :model-value="trait.level"
          :label="`Fluency in ${trait.name}`"
          :options="FLUENCIES"
          bare
          :save="(level) => edit({ level })"
        />
        <UiCheck :model-value="trait.withheld" label="Withheld" :save="(withheld) => edit({ withheld })" />
      </MemberTraits>
      <MemberTraits
        v-slot="{ trait, edit }"
        :row
        list="cultures"
        title="Cultures"
        noun="culture"
        :blank="{ withheld: false }"
      >
        <UiCheck :model-value="trait.withheld" label="Withheld" :save="(withheld) => edit({ withheld })" />
      </MemberTraits>
      <MemberTraits
        v-slot="{ trait, edit }"
        :row
        list="contacts"
        title="Personal friends and foes"
        noun="friend or foe"
        :blank="{ relation: 'acquaintance', hidden: false }"
      >
        <UiSelect
          :model-value="trait.relation"
          :label="`Relation to ${trait.name}`"
          :options="RELATIONS"
          bare
          :save="(relation) => edit({ relation })"
        />
        <UiCheck :model-value="trait.hidden" label="Hidden" :save="(hidden) => edit({ hidden })" />
      </MemberTraits>
    </div>
    <div class="stack">
      <MemberTraits
        v-slot="{ trait, edit }"
        :row
        list="disadvantages"
        title="Disadvantages and self-control"
        noun="disadvantage"
        :blank="{ selfControl: 12, stress: true }"
      >
        <UiField
          class="short"
          :model-value="trait.selfControl"
          :label="`Self-control for ${trait.name}`"
          :codec="optionalInteger"
          placeholder="–"
          bare
          :save="(selfControl) => edit({ selfControl })"
        />
        <UiCheck :model-value="trait.stress" label="Under stress" :save="(stress) => edit({ stress })" />
      </MemberTraits>
      <MemberTraits
        v-slot="{ trait, edit }"
        :row
        list="skills"
        title="Skills"
        noun="skill"
        :blank="{ level: 12, attribute: null }"
        :read="readSkill"
        placeholder="New skill, such as “Guns 13”"
      >
        <UiField
          class="short"
          :model-value="trait.level"
          :label="`Level of ${trait.name}`"
          :codec="integer"
          bare
          :save="(level) => edit({ level })"
        />
        <UiSelect
          :model-value="baseOf(trait)"
          :class="{ warn: doubtAbout(trait) }"
          :data-tip="doubtAbout(trait)"
          :label="`Attribute of ${trait.name}`"
          :options="BASES"
          bare
          :save="(attribute) => edit({ attribute })"
        />
      </MemberTraits>
    </div>
  </div>
</template>

<style scoped>
.lists {
  --min: 23rem;
  column-gap: 28px;
}

.lists > .stack {
  gap: 18px;
}

.short {
  width: 3.2rem;
}
</style>
