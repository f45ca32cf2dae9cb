// Stands in for the share sheet, and reads what it was given.

export async function withShareSheet(player) {
  await player.page.addInitScript(() => {
    navigator.share = async ({ text, files }) => {
      const during = window.event?.type;
      const bytes = files && [...new Uint8Array(await files[0].arrayBuffer())];
      window.shared = { text, during, name: files?.[0].name, bytes };
    };
  });
  return player;
}

export async function shared(player) {
  const given = await (await player.page.waitForFunction(() => window.shared)).jsonValue();
  return { ...given, link: given.text.split("\n").at(-1) };
}
