//! The titles of techniques and levels, and why some text names none.

use super::voice::{Say, Voice, errors, say};
use crate::logic::{Level, ParseLevelError, ParseRatingError, ParseTechniqueError, Technique};

errors!(ParseLevelError, ParseRatingError, ParseTechniqueError);

impl Technique {
    /// The name for people, such as `Hidden single`.
    pub fn title(self) -> &'static str {
        self.say_title(Voice::LIBRARY)
    }

    pub(crate) fn say_title(self, voice: Voice) -> &'static str {
        use Technique::*;
        let (english, japanese) = match self {
            FullHouse => ("Full house", "残り1マス"),
            HiddenSingle => ("Hidden single", "隠れシングル"),
            DirectPointing => ("Direct pointing", "座席予約（ブロックから）で確定"),
            DirectClaiming => ("Direct claiming", "座席予約（行・列から）で確定"),
            DirectHiddenPair => ("Direct hidden pair", "隠れ二国同盟で確定"),
            NakedSingle => ("Naked single", "裸のシングル"),
            DirectHiddenTriple => ("Direct hidden triple", "隠れ三国同盟で確定"),
            Pointing => ("Pointing", "座席予約（ブロックから）"),
            Claiming => ("Claiming", "座席予約（行・列から）"),
            NakedPair => ("Naked pair", "二国同盟"),
            XWing => ("X-wing", "Xウイング"),
            HiddenPair => ("Hidden pair", "隠れ二国同盟"),
            NakedTriple => ("Naked triple", "三国同盟"),
            Swordfish => ("Swordfish", "ソードフィッシュ"),
            HiddenTriple => ("Hidden triple", "隠れ三国同盟"),
            XyWing => ("XY-wing", "XYウイング"),
            XyzWing => ("XYZ-wing", "XYZウイング"),
            UniqueRectangle => ("Unique rectangle", "ユニークレクタングル"),
            UniqueLoop => ("Unique loop", "ユニークループ"),
            NakedQuad => ("Naked quad", "四国同盟"),
            Jellyfish => ("Jellyfish", "ジェリーフィッシュ"),
            HiddenQuad => ("Hidden quad", "隠れ四国同盟"),
            Bug => ("Bivalue universal grave", "BUG（全マス二択の回避）"),
            AlignedPair => ("Aligned pair exclusion", "2マスの組み合わせ除外"),
            ContinuousLoop => ("Continuous loop", "連続ループ"),
            WeakLoop => ("Weak loop", "弱リンクの不連続ループ"),
            StrongLoop => ("Strong loop", "強リンクの不連続ループ"),
            AlignedTriple => ("Aligned triple exclusion", "3マスの組み合わせ除外"),
            Nishio => ("Nishio", "ニシオ"),
            CellChain => ("Cell forcing chain", "マスのフォーシングチェーン"),
            RegionChain => ("Region forcing chain", "領域のフォーシングチェーン"),
            DynamicChain => ("Dynamic forcing chain", "動的フォーシングチェーン"),
            DynamicPlusChain => ("Dynamic-plus forcing chain", "拡張動的フォーシングチェーン"),
            Guess => ("Guess", "仮置き"),
            NestedChain => ("Nested forcing chain", "入れ子のフォーシングチェーン"),
            Skyscraper => ("Skyscraper", "スカイスクレイパー"),
            TwoStringKite => ("Two-string kite", "ツーストリングカイト"),
            TurbotFish => ("Turbot fish", "ターボットフィッシュ"),
            EmptyRectangle => ("Empty rectangle", "エンプティレクタングル"),
            WWing => ("W-wing", "Wウイング"),
            RemotePair => ("Remote pair", "リモートペア"),
            SimpleColouring => ("Simple colouring", "シンプルカラーリング"),
            MultiColouring => ("Multi-colouring", "マルチカラーリング"),
            FinnedXWing => ("Finned X-wing", "フィン付きXウイング"),
            FinnedSwordfish => ("Finned swordfish", "フィン付きソードフィッシュ"),
            FinnedJellyfish => ("Finned jellyfish", "フィン付きジェリーフィッシュ"),
            SashimiXWing => ("Sashimi X-wing", "刺身Xウイング"),
            SashimiSwordfish => ("Sashimi swordfish", "刺身ソードフィッシュ"),
            SashimiJellyfish => ("Sashimi jellyfish", "刺身ジェリーフィッシュ"),
            HiddenRectangle => ("Hidden rectangle", "隠れレクタングル"),
            AvoidableRectangle => ("Avoidable rectangle", "アボイダブルレクタングル"),
            XChain => ("X-chain", "Xチェーン"),
            XyChain => ("XY-chain", "XYチェーン"),
            Aic => ("Alternating inference chain", "交互推論チェーン（AIC）"),
            GroupedAic => ("Grouped AIC", "グループ付きAIC"),
            AlsXz => ("ALS-XZ", "ALS-XZ"),
            AlsXyWing => ("ALS-XY-wing", "ALS-XYウイング"),
            AlsChain => ("ALS chain", "ALSチェーン"),
            DeathBlossom => ("Death blossom", "デスブロッサム"),
            SueDeCoq => ("Sue de Coq", "スー・ド・コック"),
        };
        voice.pick(english, japanese)
    }

    /// The title as it stands within a sentence: "hidden single", but "XY-wing".
    pub(crate) fn in_sentence(self, voice: Voice) -> String {
        let title = self.say_title(voice);
        let starts_with_word = title.as_bytes().get(1).is_some_and(u8::is_ascii_lowercase);
        if starts_with_word && !matches!(self, Self::Nishio | Self::SueDeCoq) {
            title[..1].to_lowercase() + &title[1..]
        } else {
            title.into()
        }
    }
}

impl Say for Level {
    fn say(&self, voice: Voice) -> String {
        let japanese = match self {
            Self::Easy => "初級",
            Self::Medium => "中級",
            Self::Hard => "上級",
            Self::Expert => "難問",
            Self::Master => "超難問",
            Self::Extreme => "極難問",
        };
        voice.pick(self.name(), japanese).into()
    }
}

impl Say for ParseLevelError {
    fn say(&self, voice: Voice) -> String {
        let (text, levels) = (&self.0, voice.one_of(Level::ALL));
        say!(
            voice,
            "{text:?} is not a level: choose {levels}",
            "{text:?}というレベルはありません。{levels}を選んでください"
        )
    }
}

impl Say for ParseRatingError {
    fn say(&self, voice: Voice) -> String {
        say!(
            voice,
            "{text:?} is not a rating: give a number up to 25.5 with at most one decimal, such as 4.2",
            "{text:?}は難易度の値ではありません。4.2のように、25.5以下で小数第1位までの数を指定してください",
            text = self.0,
        )
    }
}

impl Say for ParseTechniqueError {
    fn say(&self, voice: Voice) -> String {
        let (text, names) = (&self.text, voice.series(Technique::ALL));
        let families = match voice.series(self.families()) {
            none if none.is_empty() => none,
            families => say!(voice, "; or a family: {families}", "。まとめた名前: {families}"),
        };
        say!(
            voice,
            "{text:?} is not a technique: choose from {names}{families}",
            "{text:?}という手筋はありません。次から選んでください: {names}{families}"
        )
    }
}
