// The page's Chinese. What the engine says in English is worded here from its codes and values.
import type { Words } from "./en";
import { causes } from "./zh-causes";
import { errors } from "./zh-errors";
import { hint } from "./zh-hints";
import { labels } from "./zh-labels";
import { widerExamples } from "./zh-operators";
import { rules } from "./zh-rules";

export const zh: Words = {
  tag: "zh-Hans",
  otherTag: "en",
  labels,
  rules,
  errors,

  solvable: (target) => `有解，能算出 ${target}`,
  unsolvable: (target) => `无解，算不出 ${target}`,
  ruledOut(ways, limits) {
    const claim = `${ways === "shorter" ? "所有用数更少" : "所有可能"}的算式都已排除`;
    if (!limits) return `${claim}。`;
    const { max_value, most_roots, most_numbers } = limits;
    const count = most_numbers ? `最多用 ${most_numbers} 个数，且` : "";
    const size = max_value ? `不超过 ${max_value} 的` : "";
    const roots = most_roots ? `（或再开至多 ${most_roots} 次平方）` : "";
    return `在${count}每一步都是${size}整数或分数${roots}的范围内，${claim}。`;
  },
  fewest: (count, proof) => `要用 ${count} 个数。${proof}`,
  forTheGaps: (proof) => `对于算不出的目标，${proof}`,
  rulesOf: (game) => `${game}规则`,
  onlyOperators: (ops) => `只用 ${ops}`,
  difficulty: (level) => `难度：${level}`,
  nearest: (value) => `最接近的是 ${value}`,
  solutions: (count, more) =>
    count === 1 ? "唯一的解法" : `${more ? "前" : "共"} ${count} 种不同的解法`,
  targetsMade: (count, first, last) => `${first} 到 ${last} 中能算出 ${count} 个`,
  codeMessage: (code) => `打开“${labels.title}”，点“${labels.enterCode}”，输入：${code}`,

  won: (time) => `算对了！用时 ${time}`,
  scored: (count) => `得 ${count} 分！`,
  pointsInAll: (count) => `共 ${count} 分`,
  showWorking: (goal, worth) => `现在算出 ${goal}，可得 ${worth} 分。`,
  forPractice: (goal) => `算出 ${goal} 练一练：这道题不再计分。`,
  cardsLeft: (goal) => `已经算出 ${goal} 了，但每张牌都必须用上。`,
  dailyOf: (date) => `${date}的题`,
  worthless: (value) => `${value} 离目标太远，不得分。请报一个更近的数，或者跳过。`,
  missed: (value, target) => `结果是 ${value}，不是 ${target}。撤销再试试。`,
  best: (count) => `最高 ${count}`,
  wouldEndStreak: (count, outcome) =>
    `${outcome === "shown" ? "看答案" : "不做完这道题就离开"}，你的 ${count} 连胜就结束了。`,

  team: (number) => `第 ${number} 组`,
  nameOf: (team) => `${team}的名字`,
  pointFor: (team) => `给${team}加一分`,
  pointFrom: (team) => `给${team}减一分`,

  sheetTitle: (target) => `算 ${target} 点`,
  week: (number) => `第 ${number} 周`,
  seriesTakes: (weeks, count) => `题目不重复，${weeks} 周共需 ${count} 道。`,
  seriesRunsOut: (week, count, hasLaterWeeks) =>
    `第 ${week} 周${count ? `不满，只有 ${count} 道题` : "没有题目"}。${hasLaterWeeks ? "之后各周都没有题目。" : ""}`,
  eachWeekHad: (count) => `前几周每周都是 ${count} 道`,
  leftOut: (targets) => `算不出、因而没有列入的目标：${targets.join("、")}。`,
  sheetTask(sheet) {
    const use = `每个数${sheet.mayLeaveNumbers ? "最多" : "恰好"}用一次`;
    const wider = sheet.wider.map((name) => widerExamples[name] ?? name);
    return [
      `${use}，可以用 ${sheet.ops}${sheet.hasBrackets ? " 和括号" : "，不能用括号"}`,
      ...(wider.length > 0 ? [`还可以用${wider.join("、")}`] : []),
      ...(sheet.hasFractions ? ["中间可以出现分数"] : []),
      ...sheet.otherRules,
      "",
    ].join("。");
  },

  hint,
  cause: (cause) =>
    `${cause.step ? `第 ${cause.step} 步：` : ""}${causes[cause.code]?.(cause) ?? cause.reason}。`,
  failure: (reason, field) => `${field ? `${field}：` : ""}${reason}。`,
  otherError: (message) => `出错了（${message}）`,
  wayToMore(remedy) {
    if (!remedy) return "请换一个更大的牌组，或者换一个目标。";
    return remedy.available ? `这样改至少有 ${remedy.available} 道。` : "";
  },
  changeTo: (field, value) => `把“${field}”改为“${value}”`,
  turnOff: (rule) => `取消“${rule}”`,
  linkFault: ({ fault, text }) =>
    ({
      cut_short: `链接被截断了：到“${text}”就结束了。`,
      escaped: `链接里的“&”变成了“${text}”，有些邮件程序会这样。`,
      unknown_view: `链接要打开“${text}”，但没有这个页面。`,
      unknown_field: `链接里有设置“${text}”，但本页面没有这项设置。`,
      bad_value: `链接里写着“${text}”，但本页面没有这个选项。`,
    })[fault],
};
