<!-- @component Tells a player that the GM has granted a level. -->
<script lang="ts">
  import { ChevronsUp } from "@lucide/svelte";
  import type { Member } from "../api/story/story";
  import Banner from "../fight/Banner.svelte";
  import LevelUpButton from "./LevelUpButton.svelte";

  interface Props {
    name: string;
    level: number | null;
    advance: NonNullable<Member["advance"]>;
  }
  const { name, level, advance }: Props = $props();
</script>

<Banner
  Picture={ChevronsUp}
  title={level === null ? `${name} advances` : `${name} reaches level ${level}`}
  about={advance.about || advance.todo?.[0]}
>
  <LevelUpButton {advance} primary />
</Banner>
