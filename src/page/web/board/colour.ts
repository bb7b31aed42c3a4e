export const hex = (colour: number) => `#${colour.toString(16).padStart(6, "0")}`;
